<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="details" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="details.png" width="256" height="128" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="300" />
   <frame tileid="1" duration="300" />
   <frame tileid="2" duration="300" />
   <frame tileid="3" duration="300" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="320" />
   <frame tileid="5" duration="320" />
   <frame tileid="6" duration="320" />
   <frame tileid="7" duration="320" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="340" />
   <frame tileid="9" duration="340" />
   <frame tileid="10" duration="340" />
   <frame tileid="11" duration="340" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="360" />
   <frame tileid="13" duration="360" />
   <frame tileid="14" duration="360" />
   <frame tileid="15" duration="360" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="520" />
   <frame tileid="49" duration="520" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="520" />
   <frame tileid="51" duration="520" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="520" />
   <frame tileid="53" duration="520" />
  </animation>
 </tile>
</tileset>

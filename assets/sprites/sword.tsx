<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sword" tilewidth="48" tileheight="48" tilecount="12" columns="3">
 <image source="sword.png" width="144" height="192" />
 <tile id="0" type="sword-down">
  <animation>
   <frame tileid="0" duration="90" />
   <frame tileid="1" duration="90" />
   <frame tileid="2" duration="90" />
  </animation>
 </tile>
 <tile id="3" type="sword-up">
  <animation>
   <frame tileid="3" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="5" duration="90" />
  </animation>
 </tile>
 <tile id="6" type="sword-left">
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
  </animation>
 </tile>
 <tile id="9" type="sword-right">
  <animation>
   <frame tileid="9" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="11" duration="90" />
  </animation>
 </tile>
</tileset>

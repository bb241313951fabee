<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hero" tilewidth="16" tileheight="24" tilecount="32" columns="8">
 <image source="hero.png" width="128" height="96" />
 <tile id="0" type="idle-down" />
 <tile id="1" type="walk-down">
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="2" duration="130" />
   <frame tileid="3" duration="130" />
   <frame tileid="4" duration="130" />
  </animation>
 </tile>
 <tile id="8" type="idle-up" />
 <tile id="9" type="walk-up">
  <animation>
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="12" duration="130" />
  </animation>
 </tile>
 <tile id="16" type="idle-left" />
 <tile id="17" type="walk-left">
  <animation>
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
  </animation>
 </tile>
 <tile id="24" type="idle-right" />
 <tile id="25" type="walk-right">
  <animation>
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
  </animation>
 </tile>
</tileset>

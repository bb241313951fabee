<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hero" tilewidth="16" tileheight="24" tilecount="64" columns="8">
 <image source="hero.png" width="128" height="192" />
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
 <tile id="32" type="sword-down">
  <animation>
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
  </animation>
 </tile>
 <tile id="35" type="hurt-down" />
 <tile id="40" type="sword-up">
  <animation>
   <frame tileid="40" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="42" duration="90" />
  </animation>
 </tile>
 <tile id="43" type="hurt-up" />
 <tile id="48" type="sword-left">
  <animation>
   <frame tileid="48" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="50" duration="90" />
  </animation>
 </tile>
 <tile id="51" type="hurt-left" />
 <tile id="56" type="sword-right">
  <animation>
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="58" duration="90" />
  </animation>
 </tile>
 <tile id="59" type="hurt-right" />
</tileset>

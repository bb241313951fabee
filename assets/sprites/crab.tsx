<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crab" tilewidth="24" tileheight="24" tilecount="32" columns="8">
 <image source="crab.png" width="192" height="96" />
 <tile id="0" type="move-down">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="150" />
   <frame tileid="1" duration="150" />
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="2" type="wind-up-down">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="80" />
   <frame tileid="3" duration="80" />
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="4" type="attack-down">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="60" />
   <frame tileid="5" duration="60" />
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="6" type="hurt-down">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="8" type="move-up">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="10" type="wind-up-up">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="80" />
   <frame tileid="11" duration="80" />
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="12" type="attack-up">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="60" />
   <frame tileid="13" duration="60" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="14" type="hurt-up">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="100" />
   <frame tileid="15" duration="100" />
  </animation>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="16" type="move-left">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="18" type="wind-up-left">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="80" />
   <frame tileid="19" duration="80" />
  </animation>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="20" type="attack-left">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="60" />
   <frame tileid="21" duration="60" />
  </animation>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="22" type="hurt-left">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
  </animation>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="24" type="move-right">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
  </animation>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="26" type="wind-up-right">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
  </animation>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="28" type="attack-right">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="60" />
   <frame tileid="29" duration="60" />
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="30" type="hurt-right">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
  </animation>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="14" height="8" />
  </objectgroup>
 </tile>
</tileset>

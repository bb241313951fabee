<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="slime" tilewidth="24" tileheight="24" tilecount="30" columns="6">
 <image source="slime.png" width="144" height="120" />
 <tile id="0" type="idle">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="360" />
   <frame tileid="1" duration="360" />
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="6" type="move">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
   <frame tileid="11" duration="100" />
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="12" type="wind-up">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="70" />
   <frame tileid="13" duration="70" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="18" type="attack">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
  </animation>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="24" type="hurt">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="100" />
   <frame tileid="25" duration="100" />
  </animation>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
</tileset>

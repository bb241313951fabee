<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="warden" tilewidth="48" tileheight="48" tilecount="40" columns="8">
 <image source="warden.png" width="384" height="240" />
 <tile id="0" type="idle">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="280" />
   <frame tileid="1" duration="280" />
   <frame tileid="2" duration="280" />
   <frame tileid="3" duration="280" />
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="4" type="enraged-idle">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="196" />
   <frame tileid="5" duration="196" />
   <frame tileid="6" duration="196" />
   <frame tileid="7" duration="196" />
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="8" type="move">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="12" type="enraged-move">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="16" type="wind-up">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="20" type="enraged-wind-up">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
  </animation>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="24" type="attack">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
  </animation>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="28" type="enraged-attack">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="120" />
   <frame tileid="29" duration="120" />
   <frame tileid="30" duration="120" />
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="32" type="hurt">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="100" />
   <frame tileid="33" duration="100" />
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="36" type="enraged-hurt">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="100" />
   <frame tileid="37" duration="100" />
  </animation>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="10" y="32" width="28" height="14" />
  </objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wisp" tilewidth="24" tileheight="24" tilecount="20" columns="4">
 <image source="wisp.png" width="96" height="120" />
 <tile id="0" type="move">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="140" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="140" />
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="4" type="wind-up">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="8" type="attack">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="12" type="hurt">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="100" />
   <frame tileid="13" duration="100" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="16" type="shot">
  <objectgroup draworder="index">
   <object id="1" x="9" y="9" width="6" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="80" />
   <frame tileid="17" duration="80" />
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="9" y="9" width="6" height="6" />
  </objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="relit" tilewidth="68" tileheight="148" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="cracked-rock">
  <image source="relit/cracked-rock.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10" type="lens-lit">
  <image source="relit/lens-lit-1.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="220" />
   <frame tileid="11" duration="220" />
   <frame tileid="12" duration="220" />
  </animation>
 </tile>
 <tile id="11" type="lens-lit">
  <image source="relit/lens-lit-2.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="12" type="lens-lit">
  <image source="relit/lens-lit-3.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="20" type="lighthouse-lit">
  <image source="relit/lighthouse-lit-1.png" width="68" height="148" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="116" width="50" height="30" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
  </animation>
 </tile>
 <tile id="21" type="lighthouse-lit">
  <image source="relit/lighthouse-lit-2.png" width="68" height="148" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="116" width="50" height="30" />
  </objectgroup>
 </tile>
 <tile id="22" type="lighthouse-lit">
  <image source="relit/lighthouse-lit-3.png" width="68" height="148" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="116" width="50" height="30" />
  </objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village" tilewidth="128" tileheight="112" tilecount="35" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="inn">
  <image source="village/inn-1.png" width="128" height="112" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="96" height="54" />
   <object id="2" x="104" y="100" width="14" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
  </animation>
 </tile>
 <tile id="1" type="inn">
  <image source="village/inn-2.png" width="128" height="112" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="96" height="54" />
   <object id="2" x="104" y="100" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="2" type="inn">
  <image source="village/inn-3.png" width="128" height="112" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="96" height="54" />
   <object id="2" x="104" y="100" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="3" type="inn">
  <image source="village/inn-4.png" width="128" height="112" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="56" width="96" height="54" />
   <object id="2" x="104" y="100" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="4" type="shop">
  <image source="village/shop.png" width="80" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="70" height="38" />
  </objectgroup>
 </tile>
 <tile id="5" type="farmhouse">
  <image source="village/farmhouse.png" width="80" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="32" width="68" height="34" />
  </objectgroup>
 </tile>
 <tile id="6" type="fisher-house">
  <image source="village/fisher-house.png" width="64" height="76" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="36" width="48" height="38" />
   <object id="2" x="52" y="64" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="7" type="windmill">
  <image source="village/windmill-1.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
  <animation>
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
  </animation>
 </tile>
 <tile id="8" type="windmill">
  <image source="village/windmill-2.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
 </tile>
 <tile id="9" type="windmill">
  <image source="village/windmill-3.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
 </tile>
 <tile id="10" type="windmill">
  <image source="village/windmill-4.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
 </tile>
 <tile id="11" type="windmill">
  <image source="village/windmill-5.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
 </tile>
 <tile id="12" type="windmill">
  <image source="village/windmill-6.png" width="80" height="100" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="72" width="46" height="26" />
  </objectgroup>
 </tile>
 <tile id="20" type="stall">
  <image source="village/stall.png" width="48" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="41" height="15" />
  </objectgroup>
 </tile>
 <tile id="21" type="red-stall">
  <image source="village/red-stall.png" width="48" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="41" height="15" />
  </objectgroup>
 </tile>
 <tile id="22" type="well">
  <image source="village/well.png" width="30" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="22" height="12" />
  </objectgroup>
 </tile>
 <tile id="23" type="flag">
  <image source="village/flag-1.png" width="28" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="35" width="11" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
  </animation>
 </tile>
 <tile id="24" type="flag">
  <image source="village/flag-2.png" width="28" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="35" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="25" type="flag">
  <image source="village/flag-3.png" width="28" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="35" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="26" type="flag">
  <image source="village/flag-4.png" width="28" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="35" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="27" type="torch">
  <image source="village/torch-1.png" width="16" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="8" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
  </animation>
 </tile>
 <tile id="28" type="torch">
  <image source="village/torch-2.png" width="16" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="8" height="5" />
  </objectgroup>
 </tile>
 <tile id="29" type="torch">
  <image source="village/torch-3.png" width="16" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="8" height="5" />
  </objectgroup>
 </tile>
 <tile id="30" type="torch">
  <image source="village/torch-4.png" width="16" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="8" height="5" />
  </objectgroup>
 </tile>
 <tile id="31" type="ship">
  <image source="village/ship-1.png" width="104" height="96" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="66" width="84" height="26" />
  </objectgroup>
  <animation>
   <frame tileid="31" duration="780" />
   <frame tileid="32" duration="780" />
  </animation>
 </tile>
 <tile id="32" type="ship">
  <image source="village/ship-2.png" width="104" height="96" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="66" width="84" height="26" />
  </objectgroup>
 </tile>
 <tile id="33" type="scarecrow">
  <image source="village/scarecrow.png" width="24" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="23" width="8" height="6" />
  </objectgroup>
 </tile>
 <tile id="34" type="haystack">
  <image source="village/haystack.png" width="32" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="26" height="12" />
  </objectgroup>
 </tile>
 <tile id="40" type="ruin-gate">
  <image source="village/ruin-gate.png" width="80" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="80" height="26" />
  </objectgroup>
 </tile>
 <tile id="41" type="column">
  <image source="village/column.png" width="22" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="35" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="42" type="broken-column">
  <image source="village/broken-column.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="17" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="43" type="fallen-column">
  <image source="village/fallen-column.png" width="30" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="26" height="8" />
  </objectgroup>
 </tile>
 <tile id="44" type="broken-wall">
  <image source="village/broken-wall.png" width="50" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="20" width="48" height="10" />
  </objectgroup>
 </tile>
 <tile id="45" type="low-wall">
  <image source="village/low-wall.png" width="34" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="46" type="statue">
  <image source="village/statue.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="22" height="11" />
  </objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="84" tileheight="68" tilecount="41" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="things/oak.png" width="48" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="43" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="things/cherry.png" width="48" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="43" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="things/maple.png" width="36" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="things/apple.png" width="36" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="things/birch.png" width="32" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="11" y="42" width="9" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="things/pine.png" width="32" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="44" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="things/copper-beech.png" width="36" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="things/spruce.png" width="26" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="28" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="things/elm.png" width="48" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="51" width="15" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="things/bush.png" width="24" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image source="things/rose-bush.png" width="24" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="things/shrub.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="12" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image source="things/stump.png" width="16" height="12" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="3" width="12" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="things/log.png" width="28" height="11" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="22" height="6" />
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="things/rock.png" width="18" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="15" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image source="things/boulder.png" width="30" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="26" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <image source="things/mossy-boulder.png" width="30" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="26" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <image source="things/standing-stone.png" width="20" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="21" width="15" height="7" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="things/broken-stone.png" width="18" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="13" height="7" />
  </objectgroup>
 </tile>
 <tile id="45">
  <image source="things/sea-rock-1.png" width="22" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="15" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="45" duration="520" />
   <frame tileid="46" duration="520" />
  </animation>
 </tile>
 <tile id="46">
  <image source="things/sea-rock-2.png" width="22" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="15" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="things/cottage.png" width="84" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="72" height="34" />
  </objectgroup>
 </tile>
 <tile id="61">
  <image source="things/slate-cottage.png" width="84" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="72" height="34" />
  </objectgroup>
 </tile>
 <tile id="62">
  <image source="things/well.png" width="30" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="17" width="24" height="13">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="things/barrel.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="12" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <image source="things/crate.png" width="18" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="14" height="9" />
  </objectgroup>
 </tile>
 <tile id="82">
  <image source="things/signpost.png" width="18" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="83">
  <image source="things/fence.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="84">
  <image source="things/pergola-post.png" width="8" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="5" height="5" />
  </objectgroup>
 </tile>
 <tile id="85">
  <image source="things/boat-1.png" width="40" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="37" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="780" />
   <frame tileid="86" duration="780" />
  </animation>
 </tile>
 <tile id="86">
  <image source="things/boat-2.png" width="40" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="37" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <image source="things/campfire-1.png" width="18" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="9">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
  </animation>
 </tile>
 <tile id="88">
  <image source="things/campfire-2.png" width="18" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <image source="things/campfire-3.png" width="18" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <image source="things/campfire-4.png" width="18" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <image source="things/fence-west.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="8" width="10" height="4" />
  </objectgroup>
 </tile>
 <tile id="92">
  <image source="things/fence-east.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="10" height="4" />
  </objectgroup>
 </tile>
 <tile id="93">
  <image source="things/smoke-1.png" width="16" height="20" />
  <animation>
   <frame tileid="93" duration="240" />
   <frame tileid="94" duration="240" />
   <frame tileid="95" duration="240" />
   <frame tileid="96" duration="240" />
  </animation>
 </tile>
 <tile id="94">
  <image source="things/smoke-2.png" width="16" height="20" />
 </tile>
 <tile id="95">
  <image source="things/smoke-3.png" width="16" height="20" />
 </tile>
 <tile id="96">
  <image source="things/smoke-4.png" width="16" height="20" />
 </tile>
</tileset>

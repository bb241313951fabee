<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cliff-things" tilewidth="68" tileheight="148" tilecount="38" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="cliff-things/lighthouse.png" width="68" height="148" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="116" width="50" height="30" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="cliff-things/bench.png" width="28" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="26" height="7" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="cliff-things/spyglass.png" width="17" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="12" height="5" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="cliff-things/lamp-post-1.png" width="15" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="28" width="11" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="280" />
   <frame tileid="4" duration="280" />
  </animation>
 </tile>
 <tile id="4">
  <image source="cliff-things/lamp-post-2.png" width="15" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="28" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="cliff-things/wind-pine-1.png" width="58" height="45" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="36" width="13" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="640" />
   <frame tileid="21" duration="640" />
  </animation>
 </tile>
 <tile id="21">
  <image source="cliff-things/wind-pine-2.png" width="58" height="45" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="36" width="13" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="cliff-things/young-pine-1.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="13" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="560" />
   <frame tileid="23" duration="560" />
  </animation>
 </tile>
 <tile id="23">
  <image source="cliff-things/young-pine-2.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="13" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="cliff-things/gorse.png" width="24" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image source="cliff-things/red-boulder.png" width="30" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="26" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <image source="cliff-things/red-rock.png" width="18" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="15" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image source="cliff-things/tor.png" width="46" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="38" width="34" height="13" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="cliff-things/brink-grass-1.png" width="16" height="10" />
  <animation>
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
  </animation>
 </tile>
 <tile id="29">
  <image source="cliff-things/brink-grass-2.png" width="16" height="10" />
 </tile>
 <tile id="30">
  <image source="cliff-things/brink-grass-3.png" width="16" height="10" />
 </tile>
 <tile id="40">
  <image source="cliff-things/red-flag-1.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
  </animation>
 </tile>
 <tile id="41">
  <image source="cliff-things/red-flag-2.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="42">
  <image source="cliff-things/red-flag-3.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="43">
  <image source="cliff-things/red-flag-4.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="cliff-things/blue-flag-1.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="44" duration="150" />
   <frame tileid="45" duration="150" />
   <frame tileid="46" duration="150" />
   <frame tileid="47" duration="150" />
  </animation>
 </tile>
 <tile id="45">
  <image source="cliff-things/blue-flag-2.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="46">
  <image source="cliff-things/blue-flag-3.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="47">
  <image source="cliff-things/blue-flag-4.png" width="28" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="35" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="cliff-things/flying-gull-1.png" width="24" height="14" />
  <animation>
   <frame tileid="60" duration="170" />
   <frame tileid="61" duration="170" />
   <frame tileid="62" duration="170" />
   <frame tileid="63" duration="170" />
   <frame tileid="64" duration="170" />
   <frame tileid="65" duration="170" />
   <frame tileid="66" duration="170" />
   <frame tileid="67" duration="170" />
   <frame tileid="68" duration="170" />
   <frame tileid="69" duration="170" />
   <frame tileid="70" duration="170" />
   <frame tileid="71" duration="170" />
  </animation>
 </tile>
 <tile id="61">
  <image source="cliff-things/flying-gull-2.png" width="24" height="14" />
 </tile>
 <tile id="62">
  <image source="cliff-things/flying-gull-3.png" width="24" height="14" />
 </tile>
 <tile id="63">
  <image source="cliff-things/flying-gull-4.png" width="24" height="14" />
 </tile>
 <tile id="64">
  <image source="cliff-things/flying-gull-5.png" width="24" height="14" />
 </tile>
 <tile id="65">
  <image source="cliff-things/flying-gull-6.png" width="24" height="14" />
 </tile>
 <tile id="66">
  <image source="cliff-things/flying-gull-7.png" width="24" height="14" />
 </tile>
 <tile id="67">
  <image source="cliff-things/flying-gull-8.png" width="24" height="14" />
 </tile>
 <tile id="68">
  <image source="cliff-things/flying-gull-9.png" width="24" height="14" />
 </tile>
 <tile id="69">
  <image source="cliff-things/flying-gull-10.png" width="24" height="14" />
 </tile>
 <tile id="70">
  <image source="cliff-things/flying-gull-11.png" width="24" height="14" />
 </tile>
 <tile id="71">
  <image source="cliff-things/flying-gull-12.png" width="24" height="14" />
 </tile>
 <tile id="72">
  <image source="cliff-things/sitter-1.png" width="12" height="10" />
  <animation>
   <frame tileid="72" duration="1300" />
   <frame tileid="73" duration="1300" />
  </animation>
 </tile>
 <tile id="73">
  <image source="cliff-things/sitter-2.png" width="12" height="10" />
 </tile>
</tileset>

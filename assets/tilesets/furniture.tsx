<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="98" tileheight="70" tilecount="130" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="furniture/feast-table-1.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
  </animation>
 </tile>
 <tile id="1">
  <image source="furniture/feast-table-2.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="furniture/feast-table-3.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="furniture/feast-table-4.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="furniture/family-table.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="furniture/round-table-1.png" width="28" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="22" height="15" />
  </objectgroup>
  <animation>
   <frame tileid="5" duration="190" />
   <frame tileid="6" duration="190" />
   <frame tileid="7" duration="190" />
   <frame tileid="8" duration="190" />
  </animation>
 </tile>
 <tile id="6">
  <image source="furniture/round-table-2.png" width="28" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="22" height="15" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="furniture/round-table-3.png" width="28" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="22" height="15" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="furniture/round-table-4.png" width="28" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="22" height="15" />
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="furniture/supper-table.png" width="28" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="22" height="15" />
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="furniture/stool.png" width="12" height="10" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="11">
  <image source="furniture/chair.png" width="14" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="furniture/chair-west.png" width="13" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="11" height="7" />
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="furniture/chair-east.png" width="13" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="11" height="7" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image source="furniture/bench.png" width="38" height="11" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="36" height="6" />
  </objectgroup>
 </tile>
 <tile id="15">
  <image source="furniture/armchair.png" width="22" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="20" height="11" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="furniture/cat-1.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="380" />
   <frame tileid="17" duration="380" />
   <frame tileid="18" duration="380" />
   <frame tileid="19" duration="380" />
  </animation>
 </tile>
 <tile id="17">
  <image source="furniture/cat-2.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="18">
  <image source="furniture/cat-3.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="19">
  <image source="furniture/cat-4.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="furniture/wing-chair.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image source="furniture/wing-chair-east.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="furniture/grey-cat-1.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="22" duration="440" />
   <frame tileid="23" duration="440" />
   <frame tileid="24" duration="440" />
   <frame tileid="25" duration="440" />
  </animation>
 </tile>
 <tile id="23">
  <image source="furniture/grey-cat-2.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="furniture/grey-cat-3.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="25">
  <image source="furniture/grey-cat-4.png" width="19" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="30">
  <image source="furniture/bed-red.png" width="24" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="22" height="26" />
  </objectgroup>
 </tile>
 <tile id="31">
  <image source="furniture/bed-blue.png" width="24" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="22" height="26" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="furniture/bed-green.png" width="24" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="22" height="26" />
  </objectgroup>
 </tile>
 <tile id="33">
  <image source="furniture/nightstand-1.png" width="16" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="33" duration="180" />
   <frame tileid="34" duration="180" />
   <frame tileid="35" duration="180" />
   <frame tileid="36" duration="180" />
  </animation>
 </tile>
 <tile id="34">
  <image source="furniture/nightstand-2.png" width="16" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="35">
  <image source="furniture/nightstand-3.png" width="16" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="furniture/nightstand-4.png" width="16" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="37">
  <image source="furniture/washstand.png" width="16" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="38">
  <image source="furniture/wardrobe.png" width="26" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="24" height="10" />
  </objectgroup>
 </tile>
 <tile id="39">
  <image source="furniture/trunk.png" width="22" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="20" height="8" />
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="furniture/bookcase.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="41">
  <image source="furniture/dresser.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="42">
  <image source="furniture/bottle-shelf.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="43">
  <image source="furniture/potion-shelf.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="furniture/cloth-shelf.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="45">
  <image source="furniture/desk-1.png" width="34" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="11" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
   <frame tileid="48" duration="190" />
  </animation>
 </tile>
 <tile id="46">
  <image source="furniture/desk-2.png" width="34" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="11" />
  </objectgroup>
 </tile>
 <tile id="47">
  <image source="furniture/desk-3.png" width="34" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="11" />
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="furniture/desk-4.png" width="34" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="11" />
  </objectgroup>
 </tile>
 <tile id="49">
  <image source="furniture/book-pile.png" width="13" height="10" />
 </tile>
 <tile id="50">
  <image source="furniture/spinning-wheel.png" width="26" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="22" height="6" />
  </objectgroup>
 </tile>
 <tile id="51">
  <image source="furniture/yarn-basket.png" width="14" height="9" />
 </tile>
 <tile id="60">
  <image source="furniture/hearth-1.png" width="46" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="35" width="44" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="60" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="62" duration="130" />
   <frame tileid="63" duration="130" />
  </animation>
 </tile>
 <tile id="61">
  <image source="furniture/hearth-2.png" width="46" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="35" width="44" height="12" />
  </objectgroup>
 </tile>
 <tile id="62">
  <image source="furniture/hearth-3.png" width="46" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="35" width="44" height="12" />
  </objectgroup>
 </tile>
 <tile id="63">
  <image source="furniture/hearth-4.png" width="46" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="35" width="44" height="12" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="furniture/stove-1.png" width="30" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="30" width="28" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="64" duration="160" />
   <frame tileid="65" duration="160" />
   <frame tileid="66" duration="160" />
   <frame tileid="67" duration="160" />
  </animation>
 </tile>
 <tile id="65">
  <image source="furniture/stove-2.png" width="30" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="30" width="28" height="12" />
  </objectgroup>
 </tile>
 <tile id="66">
  <image source="furniture/stove-3.png" width="30" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="30" width="28" height="12" />
  </objectgroup>
 </tile>
 <tile id="67">
  <image source="furniture/stove-4.png" width="30" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="30" width="28" height="12" />
  </objectgroup>
 </tile>
 <tile id="68">
  <image source="furniture/worktop.png" width="34" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="32" height="11" />
  </objectgroup>
 </tile>
 <tile id="69">
  <image source="furniture/sink.png" width="34" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="32" height="11" />
  </objectgroup>
 </tile>
 <tile id="70">
  <image source="furniture/firewood.png" width="22" height="12" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="20" height="7" />
  </objectgroup>
 </tile>
 <tile id="71">
  <image source="furniture/bar-1.png" width="98" height="29" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="96" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="71" duration="180" />
   <frame tileid="72" duration="180" />
   <frame tileid="73" duration="180" />
   <frame tileid="74" duration="180" />
  </animation>
 </tile>
 <tile id="72">
  <image source="furniture/bar-2.png" width="98" height="29" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="96" height="16" />
  </objectgroup>
 </tile>
 <tile id="73">
  <image source="furniture/bar-3.png" width="98" height="29" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="96" height="16" />
  </objectgroup>
 </tile>
 <tile id="74">
  <image source="furniture/bar-4.png" width="98" height="29" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="96" height="16" />
  </objectgroup>
 </tile>
 <tile id="75">
  <image source="furniture/cask.png" width="24" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="22" height="11" />
  </objectgroup>
 </tile>
 <tile id="76">
  <image source="furniture/cask-stack.png" width="46" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="44" height="12" />
  </objectgroup>
 </tile>
 <tile id="77">
  <image source="furniture/piano-1.png" width="36" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="34" height="11" />
  </objectgroup>
  <animation>
   <frame tileid="77" duration="170" />
   <frame tileid="78" duration="170" />
   <frame tileid="79" duration="170" />
   <frame tileid="80" duration="170" />
  </animation>
 </tile>
 <tile id="78">
  <image source="furniture/piano-2.png" width="36" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="34" height="11" />
  </objectgroup>
 </tile>
 <tile id="79">
  <image source="furniture/piano-3.png" width="36" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="34" height="11" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="furniture/piano-4.png" width="36" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="34" height="11" />
  </objectgroup>
 </tile>
 <tile id="90">
  <image source="furniture/counter.png" width="82" height="31" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="13" width="80" height="16" />
  </objectgroup>
 </tile>
 <tile id="91">
  <image source="furniture/sack.png" width="16" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="92">
  <image source="furniture/grain-sack.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="93">
  <image source="furniture/bean-sack.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="94">
  <image source="furniture/flour-sack.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="95">
  <image source="furniture/apple-tray.png" width="22" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="20" height="11" />
  </objectgroup>
 </tile>
 <tile id="96">
  <image source="furniture/cabbage-tray.png" width="22" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="20" height="11" />
  </objectgroup>
 </tile>
 <tile id="97">
  <image source="furniture/orange-tray.png" width="22" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="20" height="11" />
  </objectgroup>
 </tile>
 <tile id="98">
  <image source="furniture/fish-tray.png" width="22" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="20" height="11" />
  </objectgroup>
 </tile>
 <tile id="99">
  <image source="furniture/urn.png" width="14" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="100">
  <image source="furniture/blue-urn.png" width="14" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="101">
  <image source="furniture/arms-rack.png" width="32" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="30" height="6" />
  </objectgroup>
 </tile>
 <tile id="102">
  <image source="furniture/wares-table.png" width="46" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="103">
  <image source="furniture/goods-shelf.png" width="30" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="28" height="9" />
  </objectgroup>
 </tile>
 <tile id="120">
  <image source="furniture/fern.png" width="20" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="12" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="121">
  <image source="furniture/geranium.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="122">
  <image source="furniture/clock-1.png" width="16" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="14" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="122" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="124" duration="300" />
   <frame tileid="125" duration="300" />
  </animation>
 </tile>
 <tile id="123">
  <image source="furniture/clock-2.png" width="16" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="14" height="7" />
  </objectgroup>
 </tile>
 <tile id="124">
  <image source="furniture/clock-3.png" width="16" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="14" height="7" />
  </objectgroup>
 </tile>
 <tile id="125">
  <image source="furniture/clock-4.png" width="16" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="14" height="7" />
  </objectgroup>
 </tile>
 <tile id="126">
  <image source="furniture/sconce-1.png" width="9" height="13" />
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
  </animation>
 </tile>
 <tile id="127">
  <image source="furniture/sconce-2.png" width="9" height="13" />
 </tile>
 <tile id="128">
  <image source="furniture/sconce-3.png" width="9" height="13" />
 </tile>
 <tile id="129">
  <image source="furniture/sconce-4.png" width="9" height="13" />
 </tile>
 <tile id="130">
  <image source="furniture/seascape.png" width="20" height="13" />
 </tile>
 <tile id="131">
  <image source="furniture/portrait.png" width="12" height="13" />
 </tile>
 <tile id="132">
  <image source="furniture/trophy-fish.png" width="24" height="10" />
 </tile>
 <tile id="133">
  <image source="furniture/herbs.png" width="26" height="11" />
 </tile>
 <tile id="134">
  <image source="furniture/wall-shelf.png" width="26" height="13" />
 </tile>
 <tile id="135">
  <image source="furniture/broom.png" width="7" height="19" />
 </tile>
 <tile id="136">
  <image source="furniture/saucer.png" width="9" height="5" />
 </tile>
 <tile id="137">
  <image source="furniture/palm.png" width="24" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="18" width="12" height="6" />
  </objectgroup>
 </tile>
 <tile id="138">
  <image source="furniture/dartboard.png" width="13" height="11" />
 </tile>
 <tile id="150">
  <image source="furniture/wall-chart.png" width="26" height="13" />
 </tile>
 <tile id="151">
  <image source="furniture/chart-table-1.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="151" duration="170" />
   <frame tileid="152" duration="170" />
   <frame tileid="153" duration="170" />
   <frame tileid="154" duration="170" />
  </animation>
 </tile>
 <tile id="152">
  <image source="furniture/chart-table-2.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="153">
  <image source="furniture/chart-table-3.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="154">
  <image source="furniture/chart-table-4.png" width="46" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="155">
  <image source="furniture/oil-cask.png" width="16" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="156">
  <image source="furniture/oil-casks.png" width="30" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="15" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="157">
  <image source="furniture/oil-can.png" width="14" height="10" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="158">
  <image source="furniture/rope.png" width="16" height="9" />
 </tile>
 <tile id="159">
  <image source="furniture/life-ring.png" width="14" height="13" />
 </tile>
 <tile id="160">
  <image source="furniture/telescope.png" width="24" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="161">
  <image source="furniture/great-lens-1.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
  <animation>
   <frame tileid="161" duration="260" />
   <frame tileid="162" duration="260" />
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
   <frame tileid="166" duration="260" />
  </animation>
 </tile>
 <tile id="162">
  <image source="furniture/great-lens-2.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="163">
  <image source="furniture/great-lens-3.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="164">
  <image source="furniture/great-lens-4.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="165">
  <image source="furniture/great-lens-5.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="166">
  <image source="furniture/great-lens-6.png" width="50" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="53" width="44" height="15" />
  </objectgroup>
 </tile>
 <tile id="167">
  <image source="furniture/glazing.png" width="16" height="36" />
 </tile>
 <tile id="168">
  <image source="furniture/glazing-west.png" width="16" height="51" />
 </tile>
 <tile id="169">
  <image source="furniture/glazing-east.png" width="16" height="51" />
 </tile>
 <tile id="170">
  <image source="furniture/clockwork.png" width="24" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="7" />
  </objectgroup>
 </tile>
 <tile id="171">
  <image source="furniture/glass-chips.png" width="16" height="6" />
 </tile>
 <tile id="172">
  <image source="furniture/gull-1.png" width="11" height="6" />
  <animation>
   <frame tileid="172" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="174" duration="220" />
   <frame tileid="175" duration="220" />
  </animation>
 </tile>
 <tile id="173">
  <image source="furniture/gull-2.png" width="11" height="6" />
 </tile>
 <tile id="174">
  <image source="furniture/gull-3.png" width="11" height="6" />
 </tile>
 <tile id="175">
  <image source="furniture/gull-4.png" width="11" height="6" />
 </tile>
 <tile id="176">
  <image source="furniture/far-sail-1.png" width="16" height="12" />
  <animation>
   <frame tileid="176" duration="780" />
   <frame tileid="177" duration="780" />
  </animation>
 </tile>
 <tile id="177">
  <image source="furniture/far-sail-2.png" width="16" height="12" />
 </tile>
</tileset>

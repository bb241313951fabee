<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moor-things" tilewidth="76" tileheight="62" tilecount="58" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="moor-things/rowan.png" width="52" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="38" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="moor-things/gold-birch.png" width="52" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="38" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="moor-things/scots-pine.png" width="52" height="49" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="38" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="moor-things/young-rowan.png" width="42" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="32" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="moor-things/young-gold-birch.png" width="42" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="32" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="moor-things/young-scots-pine.png" width="42" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="32" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="moor-things/dead-tree.png" width="34" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="25" width="14" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="moor-things/bog-oak.png" width="34" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="25" width="14" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="moor-things/gorse.png" width="24" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image source="moor-things/heather-bush.png" width="24" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="moor-things/red-bush.png" width="24" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="20" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image source="moor-things/heather-shrub.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="12" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <image source="moor-things/rune-stone-1.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="17" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="420" />
   <frame tileid="41" duration="420" />
   <frame tileid="42" duration="420" />
   <frame tileid="43" duration="420" />
  </animation>
 </tile>
 <tile id="41">
  <image source="moor-things/rune-stone-2.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="42">
  <image source="moor-things/rune-stone-3.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="43">
  <image source="moor-things/rune-stone-4.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="moor-things/tall-stone.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="45">
  <image source="moor-things/trilithon.png" width="48" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="30" width="42" height="9" />
  </objectgroup>
 </tile>
 <tile id="46">
  <image source="moor-things/altar.png" width="46" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="37" height="12" />
  </objectgroup>
 </tile>
 <tile id="47">
  <image source="moor-things/cairn.png" width="26" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="moor-things/small-cairn.png" width="18" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="15" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <image source="moor-things/outcrop.png" width="48" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="42" height="15" />
  </objectgroup>
 </tile>
 <tile id="50">
  <image source="moor-things/ridge.png" width="68" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="62" height="20" />
  </objectgroup>
 </tile>
 <tile id="51">
  <image source="moor-things/tor.png" width="76" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="28" width="66" height="30" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="moor-things/sea-stack-1.png" width="42" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="24" width="32" height="14">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="520" />
   <frame tileid="53" duration="520" />
  </animation>
 </tile>
 <tile id="53">
  <image source="moor-things/sea-stack-2.png" width="42" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="24" width="32" height="14">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <image source="moor-things/way-cairn-1.png" width="26" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="180" />
   <frame tileid="55" duration="180" />
   <frame tileid="56" duration="180" />
  </animation>
 </tile>
 <tile id="55">
  <image source="moor-things/way-cairn-2.png" width="26" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="moor-things/way-cairn-3.png" width="26" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="moor-things/wall-face.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="61">
  <image source="moor-things/wall-top.png" width="10" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="62">
  <image source="moor-things/wall-post.png" width="14" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="moor-things/bothy.png" width="76" height="58" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="24" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="81">
  <image source="moor-things/peat-stack.png" width="26" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="22" height="8" />
  </objectgroup>
 </tile>
 <tile id="82">
  <image source="moor-things/tent.png" width="38" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="30" height="11" />
  </objectgroup>
 </tile>
 <tile id="83">
  <image source="moor-things/wreck-1.png" width="68" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="56" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="83" duration="360" />
   <frame tileid="84" duration="360" />
  </animation>
 </tile>
 <tile id="84">
  <image source="moor-things/wreck-2.png" width="68" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="56" height="16" />
  </objectgroup>
 </tile>
 <tile id="85">
  <image source="moor-things/broch.png" width="58" height="55" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="44" height="19" />
  </objectgroup>
 </tile>
 <tile id="100">
  <image source="moor-things/sheep-1.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="420" />
   <frame tileid="101" duration="420" />
   <frame tileid="102" duration="420" />
   <frame tileid="103" duration="420" />
   <frame tileid="104" duration="420" />
   <frame tileid="105" duration="420" />
   <frame tileid="106" duration="420" />
   <frame tileid="107" duration="420" />
  </animation>
 </tile>
 <tile id="101">
  <image source="moor-things/sheep-2.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <image source="moor-things/sheep-3.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <image source="moor-things/sheep-4.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <image source="moor-things/sheep-5.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <image source="moor-things/sheep-6.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <image source="moor-things/sheep-7.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <image source="moor-things/sheep-8.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <image source="moor-things/ewe-1.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="500" />
   <frame tileid="109" duration="500" />
   <frame tileid="110" duration="500" />
   <frame tileid="111" duration="500" />
   <frame tileid="112" duration="500" />
   <frame tileid="113" duration="500" />
   <frame tileid="114" duration="500" />
   <frame tileid="115" duration="500" />
  </animation>
 </tile>
 <tile id="109">
  <image source="moor-things/ewe-2.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <image source="moor-things/ewe-3.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <image source="moor-things/ewe-4.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <image source="moor-things/ewe-5.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <image source="moor-things/ewe-6.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <image source="moor-things/ewe-7.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <image source="moor-things/ewe-8.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <image source="moor-things/heron-body-1.png" width="12" height="17" />
  <animation>
   <frame tileid="116" duration="1400" />
   <frame tileid="117" duration="1400" />
  </animation>
 </tile>
 <tile id="117">
  <image source="moor-things/heron-body-2.png" width="12" height="17" />
 </tile>
 <tile id="118">
  <image source="moor-things/seal-1.png" width="21" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="1100" />
   <frame tileid="119" duration="1100" />
  </animation>
 </tile>
 <tile id="119">
  <image source="moor-things/seal-2.png" width="21" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="17" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>

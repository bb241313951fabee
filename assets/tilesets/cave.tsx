<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="700" columns="20">
 <image source="cave.png" width="320" height="560" />
 <tile id="1" probability="0.2" />
 <tile id="2" probability="0.2" />
 <tile id="3" probability="0.2" />
 <tile id="4" probability="0.2" />
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="20" duration="300" />
   <frame tileid="21" duration="300" />
   <frame tileid="22" duration="300" />
   <frame tileid="23" duration="300" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="24" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="26" duration="300" />
   <frame tileid="27" duration="300" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="28" duration="300" />
   <frame tileid="29" duration="300" />
   <frame tileid="30" duration="300" />
   <frame tileid="31" duration="300" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="40" duration="300" />
   <frame tileid="41" duration="300" />
   <frame tileid="42" duration="300" />
   <frame tileid="43" duration="300" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="44" duration="300" />
   <frame tileid="45" duration="300" />
   <frame tileid="46" duration="300" />
   <frame tileid="47" duration="300" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="48" duration="300" />
   <frame tileid="49" duration="300" />
   <frame tileid="50" duration="300" />
   <frame tileid="51" duration="300" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67" probability="0.3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68" probability="0.3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="300" />
   <frame tileid="85" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="95" duration="300" />
  </animation>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="300" />
   <frame tileid="86" duration="300" />
   <frame tileid="91" duration="300" />
   <frame tileid="96" duration="300" />
  </animation>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="300" />
   <frame tileid="87" duration="300" />
   <frame tileid="92" duration="300" />
   <frame tileid="97" duration="300" />
  </animation>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="300" />
   <frame tileid="88" duration="300" />
   <frame tileid="93" duration="300" />
   <frame tileid="98" duration="300" />
  </animation>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="94" duration="300" />
   <frame tileid="99" duration="300" />
  </animation>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="300" />
   <frame tileid="105" duration="300" />
   <frame tileid="110" duration="300" />
   <frame tileid="115" duration="300" />
  </animation>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="300" />
   <frame tileid="107" duration="300" />
   <frame tileid="112" duration="300" />
   <frame tileid="117" duration="300" />
  </animation>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="103" duration="300" />
   <frame tileid="108" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="118" duration="300" />
  </animation>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="300" />
   <frame tileid="109" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="119" duration="300" />
  </animation>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="300" />
   <frame tileid="125" duration="300" />
   <frame tileid="130" duration="300" />
   <frame tileid="135" duration="300" />
  </animation>
 </tile>
 <tile id="121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="121" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="131" duration="300" />
   <frame tileid="136" duration="300" />
  </animation>
 </tile>
 <tile id="122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="122" duration="300" />
   <frame tileid="127" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="137" duration="300" />
  </animation>
 </tile>
 <tile id="123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="123" duration="300" />
   <frame tileid="128" duration="300" />
   <frame tileid="133" duration="300" />
   <frame tileid="138" duration="300" />
  </animation>
 </tile>
 <tile id="124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="300" />
   <frame tileid="129" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="139" duration="300" />
  </animation>
 </tile>
 <tile id="125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="300" />
   <frame tileid="145" duration="300" />
   <frame tileid="150" duration="300" />
   <frame tileid="155" duration="300" />
  </animation>
 </tile>
 <tile id="141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="141" duration="300" />
   <frame tileid="146" duration="300" />
   <frame tileid="151" duration="300" />
   <frame tileid="156" duration="300" />
  </animation>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="142" duration="300" />
   <frame tileid="147" duration="300" />
   <frame tileid="152" duration="300" />
   <frame tileid="157" duration="300" />
  </animation>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="143" duration="300" />
   <frame tileid="148" duration="300" />
   <frame tileid="153" duration="300" />
   <frame tileid="158" duration="300" />
  </animation>
 </tile>
 <tile id="144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="144" duration="300" />
   <frame tileid="149" duration="300" />
   <frame tileid="154" duration="300" />
   <frame tileid="159" duration="300" />
  </animation>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="160" duration="300" />
   <frame tileid="165" duration="300" />
   <frame tileid="170" duration="300" />
   <frame tileid="175" duration="300" />
  </animation>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="162" duration="300" />
   <frame tileid="167" duration="300" />
   <frame tileid="172" duration="300" />
   <frame tileid="177" duration="300" />
  </animation>
 </tile>
 <tile id="163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="163" duration="300" />
   <frame tileid="168" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="178" duration="300" />
  </animation>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="164" duration="300" />
   <frame tileid="169" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="179" duration="300" />
  </animation>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="177">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="178">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="180" duration="300" />
   <frame tileid="185" duration="300" />
   <frame tileid="190" duration="300" />
   <frame tileid="195" duration="300" />
  </animation>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="181" duration="300" />
   <frame tileid="186" duration="300" />
   <frame tileid="191" duration="300" />
   <frame tileid="196" duration="300" />
  </animation>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="182" duration="300" />
   <frame tileid="187" duration="300" />
   <frame tileid="192" duration="300" />
   <frame tileid="197" duration="300" />
  </animation>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="183" duration="300" />
   <frame tileid="188" duration="300" />
   <frame tileid="193" duration="300" />
   <frame tileid="198" duration="300" />
  </animation>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="184" duration="300" />
   <frame tileid="189" duration="300" />
   <frame tileid="194" duration="300" />
   <frame tileid="199" duration="300" />
  </animation>
 </tile>
 <tile id="185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="200" duration="300" />
   <frame tileid="205" duration="300" />
   <frame tileid="210" duration="300" />
   <frame tileid="215" duration="300" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="201" duration="300" />
   <frame tileid="206" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="216" duration="300" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="202" duration="300" />
   <frame tileid="207" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="217" duration="300" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="203" duration="300" />
   <frame tileid="208" duration="300" />
   <frame tileid="213" duration="300" />
   <frame tileid="218" duration="300" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="204" duration="300" />
   <frame tileid="209" duration="300" />
   <frame tileid="214" duration="300" />
   <frame tileid="219" duration="300" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="220" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="235" duration="300" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="222" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="237" duration="300" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="223" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="233" duration="300" />
   <frame tileid="238" duration="300" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="224" duration="300" />
   <frame tileid="229" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="239" duration="300" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="240" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="250" duration="300" />
   <frame tileid="255" duration="300" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="241" duration="300" />
   <frame tileid="246" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="256" duration="300" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="242" duration="300" />
   <frame tileid="247" duration="300" />
   <frame tileid="252" duration="300" />
   <frame tileid="257" duration="300" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="243" duration="300" />
   <frame tileid="248" duration="300" />
   <frame tileid="253" duration="300" />
   <frame tileid="258" duration="300" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="244" duration="300" />
   <frame tileid="249" duration="300" />
   <frame tileid="254" duration="300" />
   <frame tileid="259" duration="300" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="394">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="423">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="426">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 16,0 16,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="8,16 0,16 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,0 8,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,8 16,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,9 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,9 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,9 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="451">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 16,7 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 16,7 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 16,7 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,7 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,9" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,16 0,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,9 0,0 9,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,7 16,16 7,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="280" />
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
   <frame tileid="571" duration="280" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="130" />
   <frame tileid="581" duration="130" />
   <frame tileid="582" duration="130" />
   <frame tileid="583" duration="130" />
   <frame tileid="584" duration="130" />
   <frame tileid="585" duration="130" />
   <frame tileid="586" duration="130" />
   <frame tileid="587" duration="130" />
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="120" />
   <frame tileid="590" duration="120" />
   <frame tileid="592" duration="120" />
   <frame tileid="594" duration="120" />
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="589" duration="120" />
   <frame tileid="591" duration="120" />
   <frame tileid="593" duration="120" />
   <frame tileid="595" duration="120" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="130" />
   <frame tileid="601" duration="130" />
   <frame tileid="602" duration="130" />
   <frame tileid="603" duration="130" />
   <frame tileid="604" duration="130" />
   <frame tileid="605" duration="130" />
   <frame tileid="606" duration="130" />
   <frame tileid="607" duration="130" />
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="120" />
   <frame tileid="610" duration="120" />
   <frame tileid="612" duration="120" />
   <frame tileid="614" duration="120" />
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="120" />
   <frame tileid="611" duration="120" />
   <frame tileid="613" duration="120" />
   <frame tileid="615" duration="120" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="120" />
   <frame tileid="630" duration="120" />
   <frame tileid="632" duration="120" />
   <frame tileid="634" duration="120" />
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="120" />
   <frame tileid="631" duration="120" />
   <frame tileid="633" duration="120" />
   <frame tileid="635" duration="120" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="cave" type="corner" tile="-1">
   <wangcolor name="floor" color="#5c5f7d" tile="0" probability="1" />
   <wangcolor name="pool" color="#3469b4" tile="20" probability="1" />
   <wangcolor name="depths" color="#2e3370" tile="40" probability="1" />
   <wangcolor name="sand" color="#bfa074" tile="5" probability="1" />
   <wangcolor name="moss" color="#235649" tile="9" probability="1" />
   <wangcolor name="face" color="#5a4377" tile="60" probability="1" />
   <wangcolor name="rock" color="#372c52" tile="63" probability="1" />
   <wangcolor name="dark" color="#281f38" tile="66" probability="1" />
   <wangcolor name="shelf" color="#83889e" tile="12" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="6" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="7" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="8" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="9" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="10" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="11" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="12" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="13" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="14" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="40" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="44" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="48" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="60" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="61" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="62" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="63" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="64" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="65" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="66" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="67" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="68" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="80" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="81" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="82" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="83" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="102" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="103" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="120" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="121" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="122" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="123" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="124" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="140" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="141" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="142" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="143" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="162" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="163" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="180" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="181" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="183" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="184" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="200" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="201" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="202" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="203" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="204" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="220" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="222" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="223" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="224" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="240" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="241" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="242" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="243" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="244" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="260" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="261" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="262" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="263" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="264" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="265" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="266" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="267" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="268" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="269" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="270" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="271" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="272" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="273" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="274" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="280" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="282" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="283" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="284" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="285" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="287" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="288" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="289" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="290" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="292" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="293" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="294" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="300" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="301" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="302" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="303" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="304" wangid="0,4,0,0,0,4,0,0" />
   <wangtile tileid="305" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="306" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="307" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="308" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="309" wangid="0,4,0,0,0,4,0,0" />
   <wangtile tileid="310" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="311" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="312" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="313" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="314" wangid="0,4,0,0,0,4,0,0" />
   <wangtile tileid="320" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="321" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="322" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="323" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="324" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="325" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="326" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="327" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="328" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="329" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="330" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="331" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="332" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="333" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="334" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="340" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="342" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="343" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="344" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="345" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="347" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="348" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="349" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="350" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="352" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="353" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="354" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="360" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="361" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="362" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="363" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="364" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="365" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="366" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="367" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="368" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="369" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="370" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="371" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="372" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="373" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="374" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="380" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="381" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="382" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="383" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="384" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="385" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="386" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="387" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="388" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="390" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="391" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="392" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="393" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="394" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="400" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="402" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="403" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="404" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="405" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="407" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="408" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="409" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="410" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="412" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="413" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="414" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="420" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="421" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="422" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="423" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="424" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="425" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="426" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="427" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="428" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="429" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="430" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="431" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="432" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="433" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="434" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="440" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="441" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="442" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="443" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="444" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="445" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="446" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="447" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="448" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="449" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="450" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="451" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="452" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="453" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="454" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="460" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="462" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="463" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="464" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="465" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="467" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="468" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="469" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="470" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="472" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="473" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="474" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="480" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="481" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="482" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="483" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="484" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="485" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="486" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="487" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="488" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="489" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="490" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="491" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="492" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="493" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="494" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="500" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="501" wangid="0,8,0,7,0,7,0,8" />
   <wangtile tileid="502" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="503" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="504" wangid="0,7,0,7,0,8,0,7" />
   <wangtile tileid="505" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="506" wangid="0,8,0,7,0,7,0,8" />
   <wangtile tileid="507" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="508" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="509" wangid="0,7,0,7,0,8,0,7" />
   <wangtile tileid="510" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="511" wangid="0,8,0,7,0,7,0,8" />
   <wangtile tileid="512" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="513" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="514" wangid="0,7,0,7,0,8,0,7" />
   <wangtile tileid="520" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="522" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="523" wangid="0,8,0,7,0,7,0,7" />
   <wangtile tileid="524" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="525" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="527" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="528" wangid="0,8,0,7,0,7,0,7" />
   <wangtile tileid="529" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="530" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="532" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="533" wangid="0,8,0,7,0,7,0,7" />
   <wangtile tileid="534" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="540" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="541" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="542" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="543" wangid="0,8,0,7,0,8,0,7" />
   <wangtile tileid="544" wangid="0,7,0,8,0,7,0,8" />
   <wangtile tileid="545" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="546" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="547" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="548" wangid="0,8,0,7,0,8,0,7" />
   <wangtile tileid="549" wangid="0,7,0,8,0,7,0,8" />
   <wangtile tileid="550" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="551" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="552" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="553" wangid="0,8,0,7,0,8,0,7" />
   <wangtile tileid="554" wangid="0,7,0,8,0,7,0,8" />
   <wangtile tileid="640" wangid="0,0,0,9,0,0,0,0" />
   <wangtile tileid="641" wangid="0,0,0,9,0,9,0,0" />
   <wangtile tileid="642" wangid="0,0,0,0,0,9,0,0" />
   <wangtile tileid="643" wangid="0,9,0,0,0,9,0,9" />
   <wangtile tileid="644" wangid="0,9,0,9,0,0,0,9" />
   <wangtile tileid="645" wangid="0,0,0,9,0,0,0,0" />
   <wangtile tileid="646" wangid="0,0,0,9,0,9,0,0" />
   <wangtile tileid="647" wangid="0,0,0,0,0,9,0,0" />
   <wangtile tileid="648" wangid="0,9,0,0,0,9,0,9" />
   <wangtile tileid="649" wangid="0,9,0,9,0,0,0,9" />
   <wangtile tileid="650" wangid="0,0,0,9,0,0,0,0" />
   <wangtile tileid="651" wangid="0,0,0,9,0,9,0,0" />
   <wangtile tileid="652" wangid="0,0,0,0,0,9,0,0" />
   <wangtile tileid="653" wangid="0,9,0,0,0,9,0,9" />
   <wangtile tileid="654" wangid="0,9,0,9,0,0,0,9" />
   <wangtile tileid="660" wangid="0,9,0,9,0,0,0,0" />
   <wangtile tileid="662" wangid="0,0,0,0,0,9,0,9" />
   <wangtile tileid="663" wangid="0,0,0,9,0,9,0,9" />
   <wangtile tileid="664" wangid="0,9,0,9,0,9,0,0" />
   <wangtile tileid="665" wangid="0,9,0,9,0,0,0,0" />
   <wangtile tileid="667" wangid="0,0,0,0,0,9,0,9" />
   <wangtile tileid="668" wangid="0,0,0,9,0,9,0,9" />
   <wangtile tileid="669" wangid="0,9,0,9,0,9,0,0" />
   <wangtile tileid="670" wangid="0,9,0,9,0,0,0,0" />
   <wangtile tileid="672" wangid="0,0,0,0,0,9,0,9" />
   <wangtile tileid="673" wangid="0,0,0,9,0,9,0,9" />
   <wangtile tileid="674" wangid="0,9,0,9,0,9,0,0" />
   <wangtile tileid="680" wangid="0,9,0,0,0,0,0,0" />
   <wangtile tileid="681" wangid="0,9,0,0,0,0,0,9" />
   <wangtile tileid="682" wangid="0,0,0,0,0,0,0,9" />
   <wangtile tileid="683" wangid="0,0,0,9,0,0,0,9" />
   <wangtile tileid="684" wangid="0,9,0,0,0,9,0,0" />
   <wangtile tileid="685" wangid="0,9,0,0,0,0,0,0" />
   <wangtile tileid="686" wangid="0,9,0,0,0,0,0,9" />
   <wangtile tileid="687" wangid="0,0,0,0,0,0,0,9" />
   <wangtile tileid="688" wangid="0,0,0,9,0,0,0,9" />
   <wangtile tileid="689" wangid="0,9,0,0,0,9,0,0" />
   <wangtile tileid="690" wangid="0,9,0,0,0,0,0,0" />
   <wangtile tileid="691" wangid="0,9,0,0,0,0,0,9" />
   <wangtile tileid="692" wangid="0,0,0,0,0,0,0,9" />
   <wangtile tileid="693" wangid="0,0,0,9,0,0,0,9" />
   <wangtile tileid="694" wangid="0,9,0,0,0,9,0,0" />
  </wangset>
 </wangsets>
</tileset>

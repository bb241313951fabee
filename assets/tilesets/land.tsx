<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="380" columns="20">
 <image source="land.png" width="320" height="304" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="140" duration="130" />
   <frame tileid="141" duration="130" />
   <frame tileid="142" duration="130" />
   <frame tileid="143" duration="130" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="144" duration="130" />
   <frame tileid="145" duration="130" />
   <frame tileid="146" duration="130" />
   <frame tileid="147" duration="130" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="148" duration="130" />
   <frame tileid="149" duration="130" />
   <frame tileid="150" duration="130" />
   <frame tileid="151" duration="130" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="260" />
   <frame tileid="153" duration="260" />
   <frame tileid="154" duration="260" />
   <frame tileid="155" duration="260" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="160" duration="130" />
   <frame tileid="161" duration="130" />
   <frame tileid="162" duration="130" />
   <frame tileid="163" duration="130" />
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="164" duration="130" />
   <frame tileid="165" duration="130" />
   <frame tileid="166" duration="130" />
   <frame tileid="167" duration="130" />
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="168" duration="130" />
   <frame tileid="169" duration="130" />
   <frame tileid="170" duration="130" />
   <frame tileid="171" duration="130" />
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="180" duration="130" />
   <frame tileid="181" duration="130" />
   <frame tileid="182" duration="130" />
   <frame tileid="183" duration="130" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="184" duration="130" />
   <frame tileid="185" duration="130" />
   <frame tileid="186" duration="130" />
   <frame tileid="187" duration="130" />
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="188" duration="130" />
   <frame tileid="189" duration="130" />
   <frame tileid="190" duration="130" />
   <frame tileid="191" duration="130" />
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="202">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="3" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="3" />
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="3" />
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="3" />
  </objectgroup>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="520" />
   <frame tileid="269" duration="520" />
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="520" />
   <frame tileid="271" duration="520" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="780" />
   <frame tileid="347" duration="780" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="520" />
   <frame tileid="349" duration="520" />
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="260" />
   <frame tileid="351" duration="260" />
   <frame tileid="352" duration="260" />
   <frame tileid="353" duration="260" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="land" type="corner" tile="-1">
   <wangcolor name="plateau" color="#8fc657" tile="14" probability="1" />
   <wangcolor name="field" color="#98613f" tile="260" probability="1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="103" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="118" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="124" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="125" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="126" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="127" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="129" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="132" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="133" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="137" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="260" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="261" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="280" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="281" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="282" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="283" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="284" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="285" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="286" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="287" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="288" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="289" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="300" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="303" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="304" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="305" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="307" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="308" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="309" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="320" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="322" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="323" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="324" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="325" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="326" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="327" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="328" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="329" wangid="0,2,0,0,0,2,0,0" />
  </wangset>
 </wangsets>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="16" tileheight="16" tilecount="400" columns="20">
 <image source="dungeon.png" width="320" height="320" />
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
  <animation>
   <frame tileid="46" duration="120" />
   <frame tileid="47" duration="120" />
   <frame tileid="48" duration="120" />
   <frame tileid="49" duration="120" />
  </animation>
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
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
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
  <animation>
   <frame tileid="66" duration="120" />
   <frame tileid="67" duration="120" />
   <frame tileid="68" duration="120" />
   <frame tileid="69" duration="120" />
  </animation>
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
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="120" />
   <frame tileid="105" duration="120" />
   <frame tileid="106" duration="120" />
   <frame tileid="107" duration="120" />
  </animation>
 </tile>
 <tile id="109" type="switch-up" />
 <tile id="110" type="switch-down" />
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
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="220" duration="300" />
   <frame tileid="225" duration="300" />
   <frame tileid="230" duration="300" />
   <frame tileid="235" duration="300" />
  </animation>
 </tile>
 <tile id="221">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="221" duration="300" />
   <frame tileid="226" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="236" duration="300" />
  </animation>
 </tile>
 <tile id="222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="222" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="237" duration="300" />
  </animation>
 </tile>
 <tile id="223">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="223" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="233" duration="300" />
   <frame tileid="238" duration="300" />
  </animation>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="300" />
   <frame tileid="229" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="239" duration="300" />
  </animation>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="240" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="250" duration="300" />
   <frame tileid="255" duration="300" />
  </animation>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="242" duration="300" />
   <frame tileid="247" duration="300" />
   <frame tileid="252" duration="300" />
   <frame tileid="257" duration="300" />
  </animation>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="243" duration="300" />
   <frame tileid="248" duration="300" />
   <frame tileid="253" duration="300" />
   <frame tileid="258" duration="300" />
  </animation>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="300" />
   <frame tileid="249" duration="300" />
   <frame tileid="254" duration="300" />
   <frame tileid="259" duration="300" />
  </animation>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="260" duration="300" />
   <frame tileid="265" duration="300" />
   <frame tileid="270" duration="300" />
   <frame tileid="275" duration="300" />
  </animation>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="261" duration="300" />
   <frame tileid="266" duration="300" />
   <frame tileid="271" duration="300" />
   <frame tileid="276" duration="300" />
  </animation>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="262" duration="300" />
   <frame tileid="267" duration="300" />
   <frame tileid="272" duration="300" />
   <frame tileid="277" duration="300" />
  </animation>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="263" duration="300" />
   <frame tileid="268" duration="300" />
   <frame tileid="273" duration="300" />
   <frame tileid="278" duration="300" />
  </animation>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="300" />
   <frame tileid="269" duration="300" />
   <frame tileid="274" duration="300" />
   <frame tileid="279" duration="300" />
  </animation>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="dungeon" type="corner" tile="-1">
   <wangcolor name="flags" color="#5c5f7d" tile="0" probability="1" />
   <wangcolor name="water" color="#3469b4" tile="20" probability="1" />
   <wangcolor name="moss" color="#235649" tile="13" probability="1" />
   <wangcolor name="silt" color="#bfa074" tile="16" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="14" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="15" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="16" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="17" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="18" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="19" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="220" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="221" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="223" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="242" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="243" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="260" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="261" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="262" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="263" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="264" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="280" wangid="0,0,0,3,0,0,0,0" />
   <wangtile tileid="281" wangid="0,0,0,3,0,3,0,0" />
   <wangtile tileid="282" wangid="0,0,0,0,0,3,0,0" />
   <wangtile tileid="283" wangid="0,3,0,0,0,3,0,3" />
   <wangtile tileid="284" wangid="0,3,0,3,0,0,0,3" />
   <wangtile tileid="285" wangid="0,0,0,3,0,0,0,0" />
   <wangtile tileid="286" wangid="0,0,0,3,0,3,0,0" />
   <wangtile tileid="287" wangid="0,0,0,0,0,3,0,0" />
   <wangtile tileid="288" wangid="0,3,0,0,0,3,0,3" />
   <wangtile tileid="289" wangid="0,3,0,3,0,0,0,3" />
   <wangtile tileid="290" wangid="0,0,0,3,0,0,0,0" />
   <wangtile tileid="291" wangid="0,0,0,3,0,3,0,0" />
   <wangtile tileid="292" wangid="0,0,0,0,0,3,0,0" />
   <wangtile tileid="293" wangid="0,3,0,0,0,3,0,3" />
   <wangtile tileid="294" wangid="0,3,0,3,0,0,0,3" />
   <wangtile tileid="300" wangid="0,3,0,3,0,0,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,3,0,3" />
   <wangtile tileid="303" wangid="0,0,0,3,0,3,0,3" />
   <wangtile tileid="304" wangid="0,3,0,3,0,3,0,0" />
   <wangtile tileid="305" wangid="0,3,0,3,0,0,0,0" />
   <wangtile tileid="307" wangid="0,0,0,0,0,3,0,3" />
   <wangtile tileid="308" wangid="0,0,0,3,0,3,0,3" />
   <wangtile tileid="309" wangid="0,3,0,3,0,3,0,0" />
   <wangtile tileid="310" wangid="0,3,0,3,0,0,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,3,0,3" />
   <wangtile tileid="313" wangid="0,0,0,3,0,3,0,3" />
   <wangtile tileid="314" wangid="0,3,0,3,0,3,0,0" />
   <wangtile tileid="320" wangid="0,3,0,0,0,0,0,0" />
   <wangtile tileid="321" wangid="0,3,0,0,0,0,0,3" />
   <wangtile tileid="322" wangid="0,0,0,0,0,0,0,3" />
   <wangtile tileid="323" wangid="0,0,0,3,0,0,0,3" />
   <wangtile tileid="324" wangid="0,3,0,0,0,3,0,0" />
   <wangtile tileid="325" wangid="0,3,0,0,0,0,0,0" />
   <wangtile tileid="326" wangid="0,3,0,0,0,0,0,3" />
   <wangtile tileid="327" wangid="0,0,0,0,0,0,0,3" />
   <wangtile tileid="328" wangid="0,0,0,3,0,0,0,3" />
   <wangtile tileid="329" wangid="0,3,0,0,0,3,0,0" />
   <wangtile tileid="330" wangid="0,3,0,0,0,0,0,0" />
   <wangtile tileid="331" wangid="0,3,0,0,0,0,0,3" />
   <wangtile tileid="332" wangid="0,0,0,0,0,0,0,3" />
   <wangtile tileid="333" wangid="0,0,0,3,0,0,0,3" />
   <wangtile tileid="334" wangid="0,3,0,0,0,3,0,0" />
   <wangtile tileid="340" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="341" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="342" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="343" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="344" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="345" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="346" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="347" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="348" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="349" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="350" wangid="0,0,0,4,0,0,0,0" />
   <wangtile tileid="351" wangid="0,0,0,4,0,4,0,0" />
   <wangtile tileid="352" wangid="0,0,0,0,0,4,0,0" />
   <wangtile tileid="353" wangid="0,4,0,0,0,4,0,4" />
   <wangtile tileid="354" wangid="0,4,0,4,0,0,0,4" />
   <wangtile tileid="360" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="362" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="363" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="364" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="365" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="367" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="368" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="369" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="370" wangid="0,4,0,4,0,0,0,0" />
   <wangtile tileid="372" wangid="0,0,0,0,0,4,0,4" />
   <wangtile tileid="373" wangid="0,0,0,4,0,4,0,4" />
   <wangtile tileid="374" wangid="0,4,0,4,0,4,0,0" />
   <wangtile tileid="380" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="381" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="382" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="383" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="384" wangid="0,4,0,0,0,4,0,0" />
   <wangtile tileid="385" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="387" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="388" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="389" wangid="0,4,0,0,0,4,0,0" />
   <wangtile tileid="390" wangid="0,4,0,0,0,0,0,0" />
   <wangtile tileid="391" wangid="0,4,0,0,0,0,0,4" />
   <wangtile tileid="392" wangid="0,0,0,0,0,0,0,4" />
   <wangtile tileid="393" wangid="0,0,0,4,0,0,0,4" />
   <wangtile tileid="394" wangid="0,4,0,0,0,4,0,0" />
  </wangset>
 </wangsets>
</tileset>

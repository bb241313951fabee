<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="600" columns="20">
 <image source="terrain.png" width="320" height="480" />
 <tile id="1" probability="0.6" />
 <tile id="2" probability="0.6" />
 <tile id="3" probability="0.6" />
 <tile id="4" probability="0.2" />
 <tile id="6" probability="0.6" />
 <tile id="7" probability="0.6" />
 <tile id="8" probability="0.6" />
 <tile id="9" probability="0.2" />
 <tile id="11" probability="0.6" />
 <tile id="12" probability="0.6" />
 <tile id="13" probability="0.6" />
 <tile id="20" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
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
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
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
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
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
 <tile id="32" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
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
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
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
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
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
 <tile id="52" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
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
 <tile id="180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="180" duration="260" />
   <frame tileid="185" duration="260" />
   <frame tileid="190" duration="260" />
   <frame tileid="195" duration="260" />
  </animation>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="181" duration="260" />
   <frame tileid="186" duration="260" />
   <frame tileid="191" duration="260" />
   <frame tileid="196" duration="260" />
  </animation>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="182" duration="260" />
   <frame tileid="187" duration="260" />
   <frame tileid="192" duration="260" />
   <frame tileid="197" duration="260" />
  </animation>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="183" duration="260" />
   <frame tileid="188" duration="260" />
   <frame tileid="193" duration="260" />
   <frame tileid="198" duration="260" />
  </animation>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="184" duration="260" />
   <frame tileid="189" duration="260" />
   <frame tileid="194" duration="260" />
   <frame tileid="199" duration="260" />
  </animation>
 </tile>
 <tile id="185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="200" duration="260" />
   <frame tileid="205" duration="260" />
   <frame tileid="210" duration="260" />
   <frame tileid="215" duration="260" />
  </animation>
 </tile>
 <tile id="202">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="202" duration="260" />
   <frame tileid="207" duration="260" />
   <frame tileid="212" duration="260" />
   <frame tileid="217" duration="260" />
  </animation>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="203" duration="260" />
   <frame tileid="208" duration="260" />
   <frame tileid="213" duration="260" />
   <frame tileid="218" duration="260" />
  </animation>
 </tile>
 <tile id="204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="204" duration="260" />
   <frame tileid="209" duration="260" />
   <frame tileid="214" duration="260" />
   <frame tileid="219" duration="260" />
  </animation>
 </tile>
 <tile id="205">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="208">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="213">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="214">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="215">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="220" duration="260" />
   <frame tileid="225" duration="260" />
   <frame tileid="230" duration="260" />
   <frame tileid="235" duration="260" />
  </animation>
 </tile>
 <tile id="221">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="221" duration="260" />
   <frame tileid="226" duration="260" />
   <frame tileid="231" duration="260" />
   <frame tileid="236" duration="260" />
  </animation>
 </tile>
 <tile id="222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="222" duration="260" />
   <frame tileid="227" duration="260" />
   <frame tileid="232" duration="260" />
   <frame tileid="237" duration="260" />
  </animation>
 </tile>
 <tile id="223">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="223" duration="260" />
   <frame tileid="228" duration="260" />
   <frame tileid="233" duration="260" />
   <frame tileid="238" duration="260" />
  </animation>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="260" />
   <frame tileid="229" duration="260" />
   <frame tileid="234" duration="260" />
   <frame tileid="239" duration="260" />
  </animation>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="240" duration="260" />
   <frame tileid="245" duration="260" />
   <frame tileid="250" duration="260" />
   <frame tileid="255" duration="260" />
  </animation>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="241" duration="260" />
   <frame tileid="246" duration="260" />
   <frame tileid="251" duration="260" />
   <frame tileid="256" duration="260" />
  </animation>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="242" duration="260" />
   <frame tileid="247" duration="260" />
   <frame tileid="252" duration="260" />
   <frame tileid="257" duration="260" />
  </animation>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="243" duration="260" />
   <frame tileid="248" duration="260" />
   <frame tileid="253" duration="260" />
   <frame tileid="258" duration="260" />
  </animation>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="260" />
   <frame tileid="249" duration="260" />
   <frame tileid="254" duration="260" />
   <frame tileid="259" duration="260" />
  </animation>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="260" duration="260" />
   <frame tileid="265" duration="260" />
   <frame tileid="270" duration="260" />
   <frame tileid="275" duration="260" />
  </animation>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="262" duration="260" />
   <frame tileid="267" duration="260" />
   <frame tileid="272" duration="260" />
   <frame tileid="277" duration="260" />
  </animation>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="263" duration="260" />
   <frame tileid="268" duration="260" />
   <frame tileid="273" duration="260" />
   <frame tileid="278" duration="260" />
  </animation>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="260" />
   <frame tileid="269" duration="260" />
   <frame tileid="274" duration="260" />
   <frame tileid="279" duration="260" />
  </animation>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="280" duration="260" />
   <frame tileid="285" duration="260" />
   <frame tileid="290" duration="260" />
   <frame tileid="295" duration="260" />
  </animation>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="281" duration="260" />
   <frame tileid="286" duration="260" />
   <frame tileid="291" duration="260" />
   <frame tileid="296" duration="260" />
  </animation>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="282" duration="260" />
   <frame tileid="287" duration="260" />
   <frame tileid="292" duration="260" />
   <frame tileid="297" duration="260" />
  </animation>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="283" duration="260" />
   <frame tileid="288" duration="260" />
   <frame tileid="293" duration="260" />
   <frame tileid="298" duration="260" />
  </animation>
 </tile>
 <tile id="284">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="284" duration="260" />
   <frame tileid="289" duration="260" />
   <frame tileid="294" duration="260" />
   <frame tileid="299" duration="260" />
  </animation>
 </tile>
 <tile id="285">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="300" duration="260" />
   <frame tileid="305" duration="260" />
   <frame tileid="310" duration="260" />
   <frame tileid="315" duration="260" />
  </animation>
 </tile>
 <tile id="301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="301" duration="260" />
   <frame tileid="306" duration="260" />
   <frame tileid="311" duration="260" />
   <frame tileid="316" duration="260" />
  </animation>
 </tile>
 <tile id="302">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="302" duration="260" />
   <frame tileid="307" duration="260" />
   <frame tileid="312" duration="260" />
   <frame tileid="317" duration="260" />
  </animation>
 </tile>
 <tile id="303">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="303" duration="260" />
   <frame tileid="308" duration="260" />
   <frame tileid="313" duration="260" />
   <frame tileid="318" duration="260" />
  </animation>
 </tile>
 <tile id="304">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="304" duration="260" />
   <frame tileid="309" duration="260" />
   <frame tileid="314" duration="260" />
   <frame tileid="319" duration="260" />
  </animation>
 </tile>
 <tile id="305">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="307">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="320" duration="260" />
   <frame tileid="325" duration="260" />
   <frame tileid="330" duration="260" />
   <frame tileid="335" duration="260" />
  </animation>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="322" duration="260" />
   <frame tileid="327" duration="260" />
   <frame tileid="332" duration="260" />
   <frame tileid="337" duration="260" />
  </animation>
 </tile>
 <tile id="323">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="323" duration="260" />
   <frame tileid="328" duration="260" />
   <frame tileid="333" duration="260" />
   <frame tileid="338" duration="260" />
  </animation>
 </tile>
 <tile id="324">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="324" duration="260" />
   <frame tileid="329" duration="260" />
   <frame tileid="334" duration="260" />
   <frame tileid="339" duration="260" />
  </animation>
 </tile>
 <tile id="325">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="337">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="338">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="339">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="340">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="340" duration="260" />
   <frame tileid="345" duration="260" />
   <frame tileid="350" duration="260" />
   <frame tileid="355" duration="260" />
  </animation>
 </tile>
 <tile id="341">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="341" duration="260" />
   <frame tileid="346" duration="260" />
   <frame tileid="351" duration="260" />
   <frame tileid="356" duration="260" />
  </animation>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="342" duration="260" />
   <frame tileid="347" duration="260" />
   <frame tileid="352" duration="260" />
   <frame tileid="357" duration="260" />
  </animation>
 </tile>
 <tile id="343">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="343" duration="260" />
   <frame tileid="348" duration="260" />
   <frame tileid="353" duration="260" />
   <frame tileid="358" duration="260" />
  </animation>
 </tile>
 <tile id="344">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="344" duration="260" />
   <frame tileid="349" duration="260" />
   <frame tileid="354" duration="260" />
   <frame tileid="359" duration="260" />
  </animation>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="348">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="349">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="351">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="360" duration="260" />
   <frame tileid="365" duration="260" />
   <frame tileid="370" duration="260" />
   <frame tileid="375" duration="260" />
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="361" duration="260" />
   <frame tileid="366" duration="260" />
   <frame tileid="371" duration="260" />
   <frame tileid="376" duration="260" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="362" duration="260" />
   <frame tileid="367" duration="260" />
   <frame tileid="372" duration="260" />
   <frame tileid="377" duration="260" />
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="363" duration="260" />
   <frame tileid="368" duration="260" />
   <frame tileid="373" duration="260" />
   <frame tileid="378" duration="260" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="364" duration="260" />
   <frame tileid="369" duration="260" />
   <frame tileid="374" duration="260" />
   <frame tileid="379" duration="260" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="380" duration="260" />
   <frame tileid="385" duration="260" />
   <frame tileid="390" duration="260" />
   <frame tileid="395" duration="260" />
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="382" duration="260" />
   <frame tileid="387" duration="260" />
   <frame tileid="392" duration="260" />
   <frame tileid="397" duration="260" />
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="383" duration="260" />
   <frame tileid="388" duration="260" />
   <frame tileid="393" duration="260" />
   <frame tileid="398" duration="260" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="384" duration="260" />
   <frame tileid="389" duration="260" />
   <frame tileid="394" duration="260" />
   <frame tileid="399" duration="260" />
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="400" duration="260" />
   <frame tileid="405" duration="260" />
   <frame tileid="410" duration="260" />
   <frame tileid="415" duration="260" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="401" duration="260" />
   <frame tileid="406" duration="260" />
   <frame tileid="411" duration="260" />
   <frame tileid="416" duration="260" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="402" duration="260" />
   <frame tileid="407" duration="260" />
   <frame tileid="412" duration="260" />
   <frame tileid="417" duration="260" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="403" duration="260" />
   <frame tileid="408" duration="260" />
   <frame tileid="413" duration="260" />
   <frame tileid="418" duration="260" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="404" duration="260" />
   <frame tileid="409" duration="260" />
   <frame tileid="414" duration="260" />
   <frame tileid="419" duration="260" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="420" duration="260" />
   <frame tileid="425" duration="260" />
   <frame tileid="430" duration="260" />
   <frame tileid="435" duration="260" />
  </animation>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="421" duration="260" />
   <frame tileid="426" duration="260" />
   <frame tileid="431" duration="260" />
   <frame tileid="436" duration="260" />
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="422" duration="260" />
   <frame tileid="427" duration="260" />
   <frame tileid="432" duration="260" />
   <frame tileid="437" duration="260" />
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="423" duration="260" />
   <frame tileid="428" duration="260" />
   <frame tileid="433" duration="260" />
   <frame tileid="438" duration="260" />
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="424" duration="260" />
   <frame tileid="429" duration="260" />
   <frame tileid="434" duration="260" />
   <frame tileid="439" duration="260" />
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="440" duration="260" />
   <frame tileid="445" duration="260" />
   <frame tileid="450" duration="260" />
   <frame tileid="455" duration="260" />
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="442" duration="260" />
   <frame tileid="447" duration="260" />
   <frame tileid="452" duration="260" />
   <frame tileid="457" duration="260" />
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="443" duration="260" />
   <frame tileid="448" duration="260" />
   <frame tileid="453" duration="260" />
   <frame tileid="458" duration="260" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="444" duration="260" />
   <frame tileid="449" duration="260" />
   <frame tileid="454" duration="260" />
   <frame tileid="459" duration="260" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="460" duration="260" />
   <frame tileid="465" duration="260" />
   <frame tileid="470" duration="260" />
   <frame tileid="475" duration="260" />
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="461" duration="260" />
   <frame tileid="466" duration="260" />
   <frame tileid="471" duration="260" />
   <frame tileid="476" duration="260" />
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="462" duration="260" />
   <frame tileid="467" duration="260" />
   <frame tileid="472" duration="260" />
   <frame tileid="477" duration="260" />
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="463" duration="260" />
   <frame tileid="468" duration="260" />
   <frame tileid="473" duration="260" />
   <frame tileid="478" duration="260" />
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="464" duration="260" />
   <frame tileid="469" duration="260" />
   <frame tileid="474" duration="260" />
   <frame tileid="479" duration="260" />
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="480" duration="260" />
   <frame tileid="485" duration="260" />
   <frame tileid="490" duration="260" />
   <frame tileid="495" duration="260" />
  </animation>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="481" duration="260" />
   <frame tileid="486" duration="260" />
   <frame tileid="491" duration="260" />
   <frame tileid="496" duration="260" />
  </animation>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="482" duration="260" />
   <frame tileid="487" duration="260" />
   <frame tileid="492" duration="260" />
   <frame tileid="497" duration="260" />
  </animation>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="483" duration="260" />
   <frame tileid="488" duration="260" />
   <frame tileid="493" duration="260" />
   <frame tileid="498" duration="260" />
  </animation>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="484" duration="260" />
   <frame tileid="489" duration="260" />
   <frame tileid="494" duration="260" />
   <frame tileid="499" duration="260" />
  </animation>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="500" duration="260" />
   <frame tileid="505" duration="260" />
   <frame tileid="510" duration="260" />
   <frame tileid="515" duration="260" />
  </animation>
 </tile>
 <tile id="502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="502" duration="260" />
   <frame tileid="507" duration="260" />
   <frame tileid="512" duration="260" />
   <frame tileid="517" duration="260" />
  </animation>
 </tile>
 <tile id="503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="503" duration="260" />
   <frame tileid="508" duration="260" />
   <frame tileid="513" duration="260" />
   <frame tileid="518" duration="260" />
  </animation>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="504" duration="260" />
   <frame tileid="509" duration="260" />
   <frame tileid="514" duration="260" />
   <frame tileid="519" duration="260" />
  </animation>
 </tile>
 <tile id="505">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="520" duration="260" />
   <frame tileid="525" duration="260" />
   <frame tileid="530" duration="260" />
   <frame tileid="535" duration="260" />
  </animation>
 </tile>
 <tile id="521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="521" duration="260" />
   <frame tileid="526" duration="260" />
   <frame tileid="531" duration="260" />
   <frame tileid="536" duration="260" />
  </animation>
 </tile>
 <tile id="522">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="522" duration="260" />
   <frame tileid="527" duration="260" />
   <frame tileid="532" duration="260" />
   <frame tileid="537" duration="260" />
  </animation>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="523" duration="260" />
   <frame tileid="528" duration="260" />
   <frame tileid="533" duration="260" />
   <frame tileid="538" duration="260" />
  </animation>
 </tile>
 <tile id="524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="524" duration="260" />
   <frame tileid="529" duration="260" />
   <frame tileid="534" duration="260" />
   <frame tileid="539" duration="260" />
  </animation>
 </tile>
 <tile id="525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="540" duration="260" />
   <frame tileid="545" duration="260" />
   <frame tileid="550" duration="260" />
   <frame tileid="555" duration="260" />
  </animation>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="541" duration="260" />
   <frame tileid="546" duration="260" />
   <frame tileid="551" duration="260" />
   <frame tileid="556" duration="260" />
  </animation>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="542" duration="260" />
   <frame tileid="547" duration="260" />
   <frame tileid="552" duration="260" />
   <frame tileid="557" duration="260" />
  </animation>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="543" duration="260" />
   <frame tileid="548" duration="260" />
   <frame tileid="553" duration="260" />
   <frame tileid="558" duration="260" />
  </animation>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="544" duration="260" />
   <frame tileid="549" duration="260" />
   <frame tileid="554" duration="260" />
   <frame tileid="559" duration="260" />
  </animation>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="552">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="553">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="554">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="556">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="560">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="560" duration="260" />
   <frame tileid="565" duration="260" />
   <frame tileid="570" duration="260" />
   <frame tileid="575" duration="260" />
  </animation>
 </tile>
 <tile id="562">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="562" duration="260" />
   <frame tileid="567" duration="260" />
   <frame tileid="572" duration="260" />
   <frame tileid="577" duration="260" />
  </animation>
 </tile>
 <tile id="563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="563" duration="260" />
   <frame tileid="568" duration="260" />
   <frame tileid="573" duration="260" />
   <frame tileid="578" duration="260" />
  </animation>
 </tile>
 <tile id="564">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="564" duration="260" />
   <frame tileid="569" duration="260" />
   <frame tileid="574" duration="260" />
   <frame tileid="579" duration="260" />
  </animation>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="580" duration="260" />
   <frame tileid="585" duration="260" />
   <frame tileid="590" duration="260" />
   <frame tileid="595" duration="260" />
  </animation>
 </tile>
 <tile id="581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="581" duration="260" />
   <frame tileid="586" duration="260" />
   <frame tileid="591" duration="260" />
   <frame tileid="596" duration="260" />
  </animation>
 </tile>
 <tile id="582">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="582" duration="260" />
   <frame tileid="587" duration="260" />
   <frame tileid="592" duration="260" />
   <frame tileid="597" duration="260" />
  </animation>
 </tile>
 <tile id="583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="583" duration="260" />
   <frame tileid="588" duration="260" />
   <frame tileid="593" duration="260" />
   <frame tileid="598" duration="260" />
  </animation>
 </tile>
 <tile id="584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="584" duration="260" />
   <frame tileid="589" duration="260" />
   <frame tileid="594" duration="260" />
   <frame tileid="599" duration="260" />
  </animation>
 </tile>
 <tile id="585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="599">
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
  <wangset name="terrain" type="corner" tile="-1">
   <wangcolor name="deep" color="#3469b4" tile="20" probability="1" />
   <wangcolor name="shallows" color="#3f89c7" tile="40" probability="1" />
   <wangcolor name="sand" color="#eed89e" tile="10" probability="1" />
   <wangcolor name="grass" color="#6bb04f" tile="0" probability="1" />
   <wangcolor name="woods" color="#4f9a4b" tile="5" probability="1" />
   <wangtile tileid="0" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="1" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="2" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="3" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="4" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="5" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="6" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="7" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="8" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="9" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="10" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="11" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="12" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="13" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="44" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="60" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="61" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="62" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="63" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="64" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="65" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="66" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="67" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="68" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="69" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="70" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="71" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="72" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="73" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="74" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="75" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="76" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="77" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="78" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="79" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="80" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="82" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="83" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="84" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="85" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="87" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="88" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="89" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="90" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="92" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="93" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="94" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="95" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="97" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="98" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="99" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="100" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="101" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="102" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="103" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="104" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="105" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="106" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="107" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="108" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="109" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="110" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="111" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="112" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="113" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="114" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="115" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="116" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="117" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="118" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="119" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="120" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="121" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="122" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="123" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="124" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="125" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="126" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="127" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="128" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="129" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="130" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="131" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="132" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="133" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="134" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="135" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="136" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="137" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="138" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="139" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="140" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="142" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="143" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="144" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="145" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="147" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="148" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="149" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="150" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="152" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="153" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="154" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="155" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="157" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="158" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="159" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="160" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="161" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="162" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="163" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="164" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="165" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="166" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="167" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="168" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="169" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="170" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="171" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="172" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="173" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="174" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="175" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="176" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="177" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="178" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="179" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="180" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="181" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="182" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="183" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="184" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="200" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="202" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="203" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="204" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="220" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="221" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="223" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="224" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="240" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="241" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="242" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="243" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="244" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="260" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="262" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="263" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="264" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="280" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="281" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="282" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="283" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="284" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="300" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="301" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="302" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="303" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="304" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="320" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="322" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="323" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="324" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="340" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="341" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="342" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="343" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="344" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="360" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="361" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="363" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="364" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="380" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="382" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="383" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="384" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="400" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="401" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="402" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="403" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="404" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="420" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="421" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="422" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="423" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="424" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="440" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="443" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="444" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="460" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="461" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="462" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="463" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="464" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="480" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="481" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="482" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="483" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="484" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="500" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="502" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="503" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="504" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="520" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="521" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="522" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="523" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="524" wangid="0,4,0,2,0,4,0,2" />
   <wangtile tileid="540" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="541" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="542" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="543" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="544" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="560" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="562" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="563" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="564" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="580" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="581" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="582" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="583" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="584" wangid="0,4,0,2,0,4,0,2" />
  </wangset>
 </wangsets>
</tileset>

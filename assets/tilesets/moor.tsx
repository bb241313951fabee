<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moor" tilewidth="16" tileheight="16" tilecount="840" columns="20">
 <image source="moor.png" width="320" height="672" />
 <tile id="4" probability="0.3" />
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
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
  <animation>
   <frame tileid="48" duration="300" />
   <frame tileid="49" duration="300" />
   <frame tileid="50" duration="300" />
   <frame tileid="51" duration="300" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="300" />
   <frame tileid="53" duration="300" />
   <frame tileid="54" duration="300" />
   <frame tileid="55" duration="300" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="300" />
   <frame tileid="61" duration="300" />
   <frame tileid="62" duration="300" />
   <frame tileid="63" duration="300" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="340" />
   <frame tileid="65" duration="340" />
   <frame tileid="66" duration="340" />
   <frame tileid="67" duration="340" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="320" />
   <frame tileid="69" duration="320" />
   <frame tileid="70" duration="320" />
   <frame tileid="71" duration="320" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="380" />
   <frame tileid="73" duration="380" />
   <frame tileid="74" duration="380" />
   <frame tileid="75" duration="380" />
  </animation>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="13" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="420" />
   <frame tileid="101" duration="420" />
   <frame tileid="102" duration="420" />
   <frame tileid="103" duration="420" />
  </animation>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="420" duration="260" />
   <frame tileid="425" duration="260" />
   <frame tileid="430" duration="260" />
   <frame tileid="435" duration="260" />
  </animation>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="421" duration="260" />
   <frame tileid="426" duration="260" />
   <frame tileid="431" duration="260" />
   <frame tileid="436" duration="260" />
  </animation>
 </tile>
 <tile id="422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="422" duration="260" />
   <frame tileid="427" duration="260" />
   <frame tileid="432" duration="260" />
   <frame tileid="437" duration="260" />
  </animation>
 </tile>
 <tile id="423">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="423" duration="260" />
   <frame tileid="428" duration="260" />
   <frame tileid="433" duration="260" />
   <frame tileid="438" duration="260" />
  </animation>
 </tile>
 <tile id="424">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="424" duration="260" />
   <frame tileid="429" duration="260" />
   <frame tileid="434" duration="260" />
   <frame tileid="439" duration="260" />
  </animation>
 </tile>
 <tile id="425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="426">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="439">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="440" duration="260" />
   <frame tileid="445" duration="260" />
   <frame tileid="450" duration="260" />
   <frame tileid="455" duration="260" />
  </animation>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="442" duration="260" />
   <frame tileid="447" duration="260" />
   <frame tileid="452" duration="260" />
   <frame tileid="457" duration="260" />
  </animation>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="443" duration="260" />
   <frame tileid="448" duration="260" />
   <frame tileid="453" duration="260" />
   <frame tileid="458" duration="260" />
  </animation>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="444" duration="260" />
   <frame tileid="449" duration="260" />
   <frame tileid="454" duration="260" />
   <frame tileid="459" duration="260" />
  </animation>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="460" duration="260" />
   <frame tileid="465" duration="260" />
   <frame tileid="470" duration="260" />
   <frame tileid="475" duration="260" />
  </animation>
 </tile>
 <tile id="461">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="461" duration="260" />
   <frame tileid="466" duration="260" />
   <frame tileid="471" duration="260" />
   <frame tileid="476" duration="260" />
  </animation>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="462" duration="260" />
   <frame tileid="467" duration="260" />
   <frame tileid="472" duration="260" />
   <frame tileid="477" duration="260" />
  </animation>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="463" duration="260" />
   <frame tileid="468" duration="260" />
   <frame tileid="473" duration="260" />
   <frame tileid="478" duration="260" />
  </animation>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="464" duration="260" />
   <frame tileid="469" duration="260" />
   <frame tileid="474" duration="260" />
   <frame tileid="479" duration="260" />
  </animation>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="476">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="477">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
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
    <polygon points="0,6 0,0 16,0 16,6" />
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
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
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
    <polygon points="16,10 16,16 10,16" />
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
    <polygon points="6,16 0,16 0,10" />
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
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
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
    <polygon points="10,0 16,0 16,16 10,16" />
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
    <polygon points="10,0 16,0 16,6" />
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
    <polygon points="0,6 0,0 6,0" />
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
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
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
    <polygon points="16,10 16,16 0,16 0,10" />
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
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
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
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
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
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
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
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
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
    <polygon points="0,6 0,0 16,0 16,6" />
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
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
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
    <polygon points="16,10 16,16 10,16" />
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
    <polygon points="6,16 0,16 0,10" />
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
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="552">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="553">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="554">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,6 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="556">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="560">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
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
    <polygon points="10,0 16,0 16,16 10,16" />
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
    <polygon points="10,0 16,0 16,6" />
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
    <polygon points="0,6 0,0 6,0" />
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
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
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
    <polygon points="16,10 16,16 0,16 0,10" />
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
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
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
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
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
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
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
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 16,10 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,10 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,6" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="6,16 0,16 0,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6 0,0 6,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,10 16,16 10,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="600" duration="260" />
   <frame tileid="605" duration="260" />
   <frame tileid="610" duration="260" />
   <frame tileid="615" duration="260" />
  </animation>
 </tile>
 <tile id="601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="601" duration="260" />
   <frame tileid="606" duration="260" />
   <frame tileid="611" duration="260" />
   <frame tileid="616" duration="260" />
  </animation>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="602" duration="260" />
   <frame tileid="607" duration="260" />
   <frame tileid="612" duration="260" />
   <frame tileid="617" duration="260" />
  </animation>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="603" duration="260" />
   <frame tileid="608" duration="260" />
   <frame tileid="613" duration="260" />
   <frame tileid="618" duration="260" />
  </animation>
 </tile>
 <tile id="604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="604" duration="260" />
   <frame tileid="609" duration="260" />
   <frame tileid="614" duration="260" />
   <frame tileid="619" duration="260" />
  </animation>
 </tile>
 <tile id="605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="614">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="620" duration="260" />
   <frame tileid="625" duration="260" />
   <frame tileid="630" duration="260" />
   <frame tileid="635" duration="260" />
  </animation>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="622" duration="260" />
   <frame tileid="627" duration="260" />
   <frame tileid="632" duration="260" />
   <frame tileid="637" duration="260" />
  </animation>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="623" duration="260" />
   <frame tileid="628" duration="260" />
   <frame tileid="633" duration="260" />
   <frame tileid="638" duration="260" />
  </animation>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="624" duration="260" />
   <frame tileid="629" duration="260" />
   <frame tileid="634" duration="260" />
   <frame tileid="639" duration="260" />
  </animation>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="640" duration="260" />
   <frame tileid="645" duration="260" />
   <frame tileid="650" duration="260" />
   <frame tileid="655" duration="260" />
  </animation>
 </tile>
 <tile id="641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="641" duration="260" />
   <frame tileid="646" duration="260" />
   <frame tileid="651" duration="260" />
   <frame tileid="656" duration="260" />
  </animation>
 </tile>
 <tile id="642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="642" duration="260" />
   <frame tileid="647" duration="260" />
   <frame tileid="652" duration="260" />
   <frame tileid="657" duration="260" />
  </animation>
 </tile>
 <tile id="643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="643" duration="260" />
   <frame tileid="648" duration="260" />
   <frame tileid="653" duration="260" />
   <frame tileid="658" duration="260" />
  </animation>
 </tile>
 <tile id="644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="644" duration="260" />
   <frame tileid="649" duration="260" />
   <frame tileid="654" duration="260" />
   <frame tileid="659" duration="260" />
  </animation>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="649">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="650">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="651">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="653">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="654">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="655">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="660" duration="260" />
   <frame tileid="665" duration="260" />
   <frame tileid="670" duration="260" />
   <frame tileid="675" duration="260" />
  </animation>
 </tile>
 <tile id="661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="661" duration="260" />
   <frame tileid="666" duration="260" />
   <frame tileid="671" duration="260" />
   <frame tileid="676" duration="260" />
  </animation>
 </tile>
 <tile id="662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="662" duration="260" />
   <frame tileid="667" duration="260" />
   <frame tileid="672" duration="260" />
   <frame tileid="677" duration="260" />
  </animation>
 </tile>
 <tile id="663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="663" duration="260" />
   <frame tileid="668" duration="260" />
   <frame tileid="673" duration="260" />
   <frame tileid="678" duration="260" />
  </animation>
 </tile>
 <tile id="664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="664" duration="260" />
   <frame tileid="669" duration="260" />
   <frame tileid="674" duration="260" />
   <frame tileid="679" duration="260" />
  </animation>
 </tile>
 <tile id="665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="669">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="674">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="676">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="680">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="680" duration="260" />
   <frame tileid="685" duration="260" />
   <frame tileid="690" duration="260" />
   <frame tileid="695" duration="260" />
  </animation>
 </tile>
 <tile id="682">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="682" duration="260" />
   <frame tileid="687" duration="260" />
   <frame tileid="692" duration="260" />
   <frame tileid="697" duration="260" />
  </animation>
 </tile>
 <tile id="683">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="683" duration="260" />
   <frame tileid="688" duration="260" />
   <frame tileid="693" duration="260" />
   <frame tileid="698" duration="260" />
  </animation>
 </tile>
 <tile id="684">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="684" duration="260" />
   <frame tileid="689" duration="260" />
   <frame tileid="694" duration="260" />
   <frame tileid="699" duration="260" />
  </animation>
 </tile>
 <tile id="685">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="687">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="688">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="689">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="692">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="695">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="700">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="700" duration="260" />
   <frame tileid="705" duration="260" />
   <frame tileid="710" duration="260" />
   <frame tileid="715" duration="260" />
  </animation>
 </tile>
 <tile id="701">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="701" duration="260" />
   <frame tileid="706" duration="260" />
   <frame tileid="711" duration="260" />
   <frame tileid="716" duration="260" />
  </animation>
 </tile>
 <tile id="702">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="702" duration="260" />
   <frame tileid="707" duration="260" />
   <frame tileid="712" duration="260" />
   <frame tileid="717" duration="260" />
  </animation>
 </tile>
 <tile id="703">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="703" duration="260" />
   <frame tileid="708" duration="260" />
   <frame tileid="713" duration="260" />
   <frame tileid="718" duration="260" />
  </animation>
 </tile>
 <tile id="704">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="704" duration="260" />
   <frame tileid="709" duration="260" />
   <frame tileid="714" duration="260" />
   <frame tileid="719" duration="260" />
  </animation>
 </tile>
 <tile id="705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="706">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="707">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="708">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="709">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="710">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7,0 16,9 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="717">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="718">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,0 16,0 16,7" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,16 0,16 0,9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="719">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,0 7,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,9 16,16 9,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="300" />
   <frame tileid="725" duration="300" />
   <frame tileid="730" duration="300" />
   <frame tileid="735" duration="300" />
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="300" />
   <frame tileid="726" duration="300" />
   <frame tileid="731" duration="300" />
   <frame tileid="736" duration="300" />
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="722" duration="300" />
   <frame tileid="727" duration="300" />
   <frame tileid="732" duration="300" />
   <frame tileid="737" duration="300" />
  </animation>
 </tile>
 <tile id="723">
  <animation>
   <frame tileid="723" duration="300" />
   <frame tileid="728" duration="300" />
   <frame tileid="733" duration="300" />
   <frame tileid="738" duration="300" />
  </animation>
 </tile>
 <tile id="724">
  <animation>
   <frame tileid="724" duration="300" />
   <frame tileid="729" duration="300" />
   <frame tileid="734" duration="300" />
   <frame tileid="739" duration="300" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="300" />
   <frame tileid="745" duration="300" />
   <frame tileid="750" duration="300" />
   <frame tileid="755" duration="300" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="300" />
   <frame tileid="747" duration="300" />
   <frame tileid="752" duration="300" />
   <frame tileid="757" duration="300" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="300" />
   <frame tileid="748" duration="300" />
   <frame tileid="753" duration="300" />
   <frame tileid="758" duration="300" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="300" />
   <frame tileid="749" duration="300" />
   <frame tileid="754" duration="300" />
   <frame tileid="759" duration="300" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="300" />
   <frame tileid="765" duration="300" />
   <frame tileid="770" duration="300" />
   <frame tileid="775" duration="300" />
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="300" />
   <frame tileid="766" duration="300" />
   <frame tileid="771" duration="300" />
   <frame tileid="776" duration="300" />
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="300" />
   <frame tileid="767" duration="300" />
   <frame tileid="772" duration="300" />
   <frame tileid="777" duration="300" />
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="300" />
   <frame tileid="768" duration="300" />
   <frame tileid="773" duration="300" />
   <frame tileid="778" duration="300" />
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="300" />
   <frame tileid="769" duration="300" />
   <frame tileid="774" duration="300" />
   <frame tileid="779" duration="300" />
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="300" />
   <frame tileid="785" duration="300" />
   <frame tileid="790" duration="300" />
   <frame tileid="795" duration="300" />
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="300" />
   <frame tileid="786" duration="300" />
   <frame tileid="791" duration="300" />
   <frame tileid="796" duration="300" />
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="300" />
   <frame tileid="787" duration="300" />
   <frame tileid="792" duration="300" />
   <frame tileid="797" duration="300" />
  </animation>
 </tile>
 <tile id="783">
  <animation>
   <frame tileid="783" duration="300" />
   <frame tileid="788" duration="300" />
   <frame tileid="793" duration="300" />
   <frame tileid="798" duration="300" />
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="300" />
   <frame tileid="789" duration="300" />
   <frame tileid="794" duration="300" />
   <frame tileid="799" duration="300" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="300" />
   <frame tileid="805" duration="300" />
   <frame tileid="810" duration="300" />
   <frame tileid="815" duration="300" />
  </animation>
 </tile>
 <tile id="802">
  <animation>
   <frame tileid="802" duration="300" />
   <frame tileid="807" duration="300" />
   <frame tileid="812" duration="300" />
   <frame tileid="817" duration="300" />
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="300" />
   <frame tileid="808" duration="300" />
   <frame tileid="813" duration="300" />
   <frame tileid="818" duration="300" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="300" />
   <frame tileid="809" duration="300" />
   <frame tileid="814" duration="300" />
   <frame tileid="819" duration="300" />
  </animation>
 </tile>
 <tile id="820">
  <animation>
   <frame tileid="820" duration="300" />
   <frame tileid="825" duration="300" />
   <frame tileid="830" duration="300" />
   <frame tileid="835" duration="300" />
  </animation>
 </tile>
 <tile id="821">
  <animation>
   <frame tileid="821" duration="300" />
   <frame tileid="826" duration="300" />
   <frame tileid="831" duration="300" />
   <frame tileid="836" duration="300" />
  </animation>
 </tile>
 <tile id="822">
  <animation>
   <frame tileid="822" duration="300" />
   <frame tileid="827" duration="300" />
   <frame tileid="832" duration="300" />
   <frame tileid="837" duration="300" />
  </animation>
 </tile>
 <tile id="823">
  <animation>
   <frame tileid="823" duration="300" />
   <frame tileid="828" duration="300" />
   <frame tileid="833" duration="300" />
   <frame tileid="838" duration="300" />
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="300" />
   <frame tileid="829" duration="300" />
   <frame tileid="834" duration="300" />
   <frame tileid="839" duration="300" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="moor" type="corner" tile="-1">
   <wangcolor name="shallows" color="#3f89c7" tile="40" probability="1" />
   <wangcolor name="shingle" color="#acb2b9" tile="5" probability="1" />
   <wangcolor name="turf" color="#d1a467" tile="0" probability="1" />
   <wangcolor name="peat" color="#2e3370" tile="30" probability="1" />
   <wangcolor name="russet" color="#bb8852" tile="10" probability="1" />
   <wangcolor name="moss" color="#6bb04f" tile="15" probability="1" />
   <wangcolor name="heather" color="#8b69a8" tile="20" probability="1" />
   <wangcolor name="track" color="#98613f" tile="25" probability="1" />
   <wangcolor name="long-grass" color="#e59a32" tile="48" probability="1" />
   <wangtile tileid="0" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="3" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="4" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="5" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="11" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="12" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="13" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="15" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="16" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="17" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="18" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="20" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="21" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="22" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="23" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="25" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="26" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="27" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="28" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="30" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="34" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="52" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="120" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="121" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="122" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="123" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="124" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="125" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="126" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="127" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="128" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="129" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="130" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="131" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="132" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="133" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="134" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="135" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="136" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="137" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="138" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="139" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="140" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="143" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="144" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="145" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="147" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="148" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="149" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="150" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="153" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="154" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="155" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="157" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="158" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="159" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="160" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="161" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="162" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="163" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="164" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="165" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="166" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="167" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="168" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="169" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="170" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="171" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="173" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="174" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="175" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="176" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="177" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="178" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="179" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="180" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="181" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="182" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="183" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="184" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="185" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="186" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="187" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="188" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="189" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="190" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="191" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="192" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="193" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="194" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="195" wangid="0,0,0,5,0,0,0,0" />
   <wangtile tileid="196" wangid="0,0,0,5,0,5,0,0" />
   <wangtile tileid="197" wangid="0,0,0,0,0,5,0,0" />
   <wangtile tileid="198" wangid="0,5,0,0,0,5,0,5" />
   <wangtile tileid="199" wangid="0,5,0,5,0,0,0,5" />
   <wangtile tileid="200" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="203" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="204" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="205" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="207" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="208" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="209" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="210" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="212" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="213" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="214" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="215" wangid="0,5,0,5,0,0,0,0" />
   <wangtile tileid="217" wangid="0,0,0,0,0,5,0,5" />
   <wangtile tileid="218" wangid="0,0,0,5,0,5,0,5" />
   <wangtile tileid="219" wangid="0,5,0,5,0,5,0,0" />
   <wangtile tileid="220" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="221" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="222" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="223" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="224" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="225" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="226" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="228" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="229" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="230" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="231" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="232" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="233" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="234" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="235" wangid="0,5,0,0,0,0,0,0" />
   <wangtile tileid="236" wangid="0,5,0,0,0,0,0,5" />
   <wangtile tileid="237" wangid="0,0,0,0,0,0,0,5" />
   <wangtile tileid="238" wangid="0,0,0,5,0,0,0,5" />
   <wangtile tileid="239" wangid="0,5,0,0,0,5,0,0" />
   <wangtile tileid="240" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="241" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="242" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="243" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="244" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="245" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="246" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="247" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="248" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="249" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="250" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="251" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="252" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="253" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="254" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="255" wangid="0,0,0,6,0,0,0,0" />
   <wangtile tileid="256" wangid="0,0,0,6,0,6,0,0" />
   <wangtile tileid="257" wangid="0,0,0,0,0,6,0,0" />
   <wangtile tileid="258" wangid="0,6,0,0,0,6,0,6" />
   <wangtile tileid="259" wangid="0,6,0,6,0,0,0,6" />
   <wangtile tileid="260" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="262" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="263" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="264" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="265" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="267" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="268" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="269" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="270" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="272" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="273" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="274" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="275" wangid="0,6,0,6,0,0,0,0" />
   <wangtile tileid="277" wangid="0,0,0,0,0,6,0,6" />
   <wangtile tileid="278" wangid="0,0,0,6,0,6,0,6" />
   <wangtile tileid="279" wangid="0,6,0,6,0,6,0,0" />
   <wangtile tileid="280" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="281" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="282" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="283" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="284" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="285" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="286" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="287" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="288" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="289" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="290" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="291" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="292" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="293" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="294" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="295" wangid="0,6,0,0,0,0,0,0" />
   <wangtile tileid="296" wangid="0,6,0,0,0,0,0,6" />
   <wangtile tileid="297" wangid="0,0,0,0,0,0,0,6" />
   <wangtile tileid="298" wangid="0,0,0,6,0,0,0,6" />
   <wangtile tileid="299" wangid="0,6,0,0,0,6,0,0" />
   <wangtile tileid="300" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="301" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="303" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="304" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="305" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="306" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="307" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="308" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="309" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="310" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="311" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="313" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="314" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="315" wangid="0,0,0,7,0,0,0,0" />
   <wangtile tileid="316" wangid="0,0,0,7,0,7,0,0" />
   <wangtile tileid="317" wangid="0,0,0,0,0,7,0,0" />
   <wangtile tileid="318" wangid="0,7,0,0,0,7,0,7" />
   <wangtile tileid="319" wangid="0,7,0,7,0,0,0,7" />
   <wangtile tileid="320" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="323" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="324" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="325" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="327" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="328" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="329" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="330" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="332" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="333" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="334" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="335" wangid="0,7,0,7,0,0,0,0" />
   <wangtile tileid="337" wangid="0,0,0,0,0,7,0,7" />
   <wangtile tileid="338" wangid="0,0,0,7,0,7,0,7" />
   <wangtile tileid="339" wangid="0,7,0,7,0,7,0,0" />
   <wangtile tileid="340" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="341" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="342" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="343" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="344" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="345" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="346" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="347" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="348" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="349" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="350" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="351" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="352" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="353" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="354" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="355" wangid="0,7,0,0,0,0,0,0" />
   <wangtile tileid="356" wangid="0,7,0,0,0,0,0,7" />
   <wangtile tileid="357" wangid="0,0,0,0,0,0,0,7" />
   <wangtile tileid="358" wangid="0,0,0,7,0,0,0,7" />
   <wangtile tileid="359" wangid="0,7,0,0,0,7,0,0" />
   <wangtile tileid="360" wangid="0,0,0,8,0,0,0,0" />
   <wangtile tileid="361" wangid="0,0,0,8,0,8,0,0" />
   <wangtile tileid="362" wangid="0,0,0,0,0,8,0,0" />
   <wangtile tileid="363" wangid="0,8,0,0,0,8,0,8" />
   <wangtile tileid="364" wangid="0,8,0,8,0,0,0,8" />
   <wangtile tileid="365" wangid="0,0,0,8,0,0,0,0" />
   <wangtile tileid="366" wangid="0,0,0,8,0,8,0,0" />
   <wangtile tileid="367" wangid="0,0,0,0,0,8,0,0" />
   <wangtile tileid="368" wangid="0,8,0,0,0,8,0,8" />
   <wangtile tileid="369" wangid="0,8,0,8,0,0,0,8" />
   <wangtile tileid="370" wangid="0,0,0,8,0,0,0,0" />
   <wangtile tileid="371" wangid="0,0,0,8,0,8,0,0" />
   <wangtile tileid="372" wangid="0,0,0,0,0,8,0,0" />
   <wangtile tileid="373" wangid="0,8,0,0,0,8,0,8" />
   <wangtile tileid="374" wangid="0,8,0,8,0,0,0,8" />
   <wangtile tileid="375" wangid="0,0,0,8,0,0,0,0" />
   <wangtile tileid="376" wangid="0,0,0,8,0,8,0,0" />
   <wangtile tileid="377" wangid="0,0,0,0,0,8,0,0" />
   <wangtile tileid="378" wangid="0,8,0,0,0,8,0,8" />
   <wangtile tileid="379" wangid="0,8,0,8,0,0,0,8" />
   <wangtile tileid="380" wangid="0,8,0,8,0,0,0,0" />
   <wangtile tileid="382" wangid="0,0,0,0,0,8,0,8" />
   <wangtile tileid="383" wangid="0,0,0,8,0,8,0,8" />
   <wangtile tileid="384" wangid="0,8,0,8,0,8,0,0" />
   <wangtile tileid="385" wangid="0,8,0,8,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,0,0,0,8,0,8" />
   <wangtile tileid="388" wangid="0,0,0,8,0,8,0,8" />
   <wangtile tileid="389" wangid="0,8,0,8,0,8,0,0" />
   <wangtile tileid="390" wangid="0,8,0,8,0,0,0,0" />
   <wangtile tileid="392" wangid="0,0,0,0,0,8,0,8" />
   <wangtile tileid="393" wangid="0,0,0,8,0,8,0,8" />
   <wangtile tileid="394" wangid="0,8,0,8,0,8,0,0" />
   <wangtile tileid="395" wangid="0,8,0,8,0,0,0,0" />
   <wangtile tileid="397" wangid="0,0,0,0,0,8,0,8" />
   <wangtile tileid="398" wangid="0,0,0,8,0,8,0,8" />
   <wangtile tileid="399" wangid="0,8,0,8,0,8,0,0" />
   <wangtile tileid="400" wangid="0,8,0,0,0,0,0,0" />
   <wangtile tileid="401" wangid="0,8,0,0,0,0,0,8" />
   <wangtile tileid="402" wangid="0,0,0,0,0,0,0,8" />
   <wangtile tileid="403" wangid="0,0,0,8,0,0,0,8" />
   <wangtile tileid="404" wangid="0,8,0,0,0,8,0,0" />
   <wangtile tileid="405" wangid="0,8,0,0,0,0,0,0" />
   <wangtile tileid="406" wangid="0,8,0,0,0,0,0,8" />
   <wangtile tileid="407" wangid="0,0,0,0,0,0,0,8" />
   <wangtile tileid="408" wangid="0,0,0,8,0,0,0,8" />
   <wangtile tileid="409" wangid="0,8,0,0,0,8,0,0" />
   <wangtile tileid="410" wangid="0,8,0,0,0,0,0,0" />
   <wangtile tileid="411" wangid="0,8,0,0,0,0,0,8" />
   <wangtile tileid="412" wangid="0,0,0,0,0,0,0,8" />
   <wangtile tileid="413" wangid="0,0,0,8,0,0,0,8" />
   <wangtile tileid="414" wangid="0,8,0,0,0,8,0,0" />
   <wangtile tileid="415" wangid="0,8,0,0,0,0,0,0" />
   <wangtile tileid="416" wangid="0,8,0,0,0,0,0,8" />
   <wangtile tileid="417" wangid="0,0,0,0,0,0,0,8" />
   <wangtile tileid="418" wangid="0,0,0,8,0,0,0,8" />
   <wangtile tileid="419" wangid="0,8,0,0,0,8,0,0" />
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
   <wangtile tileid="480" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="481" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="482" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="483" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="484" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="500" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="503" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="504" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="520" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="521" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="522" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="523" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="524" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="540" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="541" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="542" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="543" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="544" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="560" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="562" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="563" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="564" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="580" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="581" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="583" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="584" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="600" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="601" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="602" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="603" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="604" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="620" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="622" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="623" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="624" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="640" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="641" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="642" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="643" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="644" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="660" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="661" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="662" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="663" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="664" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="680" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="682" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="683" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="684" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="700" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="701" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="702" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="703" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="704" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="720" wangid="0,0,0,9,0,0,0,0" />
   <wangtile tileid="721" wangid="0,0,0,9,0,9,0,0" />
   <wangtile tileid="722" wangid="0,0,0,0,0,9,0,0" />
   <wangtile tileid="723" wangid="0,9,0,0,0,9,0,9" />
   <wangtile tileid="724" wangid="0,9,0,9,0,0,0,9" />
   <wangtile tileid="740" wangid="0,9,0,9,0,0,0,0" />
   <wangtile tileid="742" wangid="0,0,0,0,0,9,0,9" />
   <wangtile tileid="743" wangid="0,0,0,9,0,9,0,9" />
   <wangtile tileid="744" wangid="0,9,0,9,0,9,0,0" />
   <wangtile tileid="760" wangid="0,9,0,0,0,0,0,0" />
   <wangtile tileid="761" wangid="0,9,0,0,0,0,0,9" />
   <wangtile tileid="762" wangid="0,0,0,0,0,0,0,9" />
   <wangtile tileid="763" wangid="0,0,0,9,0,0,0,9" />
   <wangtile tileid="764" wangid="0,9,0,0,0,9,0,0" />
   <wangtile tileid="780" wangid="0,0,0,9,0,0,0,0" />
   <wangtile tileid="781" wangid="0,0,0,9,0,9,0,0" />
   <wangtile tileid="782" wangid="0,0,0,0,0,9,0,0" />
   <wangtile tileid="783" wangid="0,9,0,0,0,9,0,9" />
   <wangtile tileid="784" wangid="0,9,0,9,0,0,0,9" />
   <wangtile tileid="800" wangid="0,9,0,9,0,0,0,0" />
   <wangtile tileid="802" wangid="0,0,0,0,0,9,0,9" />
   <wangtile tileid="803" wangid="0,0,0,9,0,9,0,9" />
   <wangtile tileid="804" wangid="0,9,0,9,0,9,0,0" />
   <wangtile tileid="820" wangid="0,9,0,0,0,0,0,0" />
   <wangtile tileid="821" wangid="0,9,0,0,0,0,0,9" />
   <wangtile tileid="822" wangid="0,0,0,0,0,0,0,9" />
   <wangtile tileid="823" wangid="0,0,0,9,0,0,0,9" />
   <wangtile tileid="824" wangid="0,9,0,0,0,9,0,0" />
  </wangset>
 </wangsets>
</tileset>

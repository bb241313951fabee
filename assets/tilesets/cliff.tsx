<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cliff" tilewidth="16" tileheight="16" tilecount="240" columns="20">
 <image source="cliff.png" width="320" height="192" />
 <tile id="1" probability="0.6" />
 <tile id="2" probability="0.6" />
 <tile id="3" probability="0.6" />
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,10 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,10 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,10 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,10 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 10,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 16,6 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 16,6 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 16,6 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 16,6 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6,0 16,0 16,10" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,16 0,16 0,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 0,0 10,0" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,6 16,16 6,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="240" />
   <frame tileid="145" duration="240" />
   <frame tileid="146" duration="240" />
   <frame tileid="147" duration="240" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="440" />
   <frame tileid="149" duration="440" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="200" />
   <frame tileid="161" duration="200" />
   <frame tileid="162" duration="200" />
   <frame tileid="163" duration="200" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="340" />
   <frame tileid="165" duration="340" />
   <frame tileid="166" duration="340" />
   <frame tileid="167" duration="340" />
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="clifftop" color="#4f9a4b" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="31" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="62" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="63" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="70" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="77" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

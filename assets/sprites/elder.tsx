<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="elder" tilewidth="16" tileheight="24" tilecount="64" columns="16">
 <image source="elder.png" width="256" height="96" />
 <tile id="0" type="idle-down">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="12" type="walk-down">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="16" type="idle-up">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="28" type="walk-up">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="32" type="idle-left">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="44" type="walk-left">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="47" duration="220" />
  </animation>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="48" type="idle-right">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
   <frame tileid="59" duration="260" />
  </animation>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="60" type="walk-right">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
   <frame tileid="62" duration="220" />
   <frame tileid="63" duration="220" />
  </animation>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="10" height="7" />
  </objectgroup>
 </tile>
</tileset>

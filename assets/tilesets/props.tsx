<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="44" tilecount="101" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="chest-closed">
  <image source="props/chest-closed.png" width="17" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="13" height="9" />
  </objectgroup>
 </tile>
 <tile id="1" type="chest-open">
  <image source="props/chest-open.png" width="17" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="13" height="9" />
  </objectgroup>
 </tile>
 <tile id="2" type="door-closed">
  <image source="props/door-closed.png" width="48" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="21" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="3" type="door-locked">
  <image source="props/door-locked.png" width="48" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="21" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="4" type="door-boss">
  <image source="props/door-boss.png" width="48" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="21" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="5" type="door-open">
  <image source="props/door-open.png" width="48" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="8" height="8" />
   <object id="2" x="40" y="25" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="6" type="pot">
  <image source="props/pot.png" width="15" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="11" height="7" />
  </objectgroup>
 </tile>
 <tile id="7" type="pot-broken">
  <image source="props/pot-broken.png" width="16" height="9" />
 </tile>
 <tile id="8" type="block">
  <image source="props/block.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="9" type="switch-up">
  <image source="props/switch-up.png" width="16" height="14" />
 </tile>
 <tile id="10" type="switch-down">
  <image source="props/switch-down.png" width="16" height="14" />
 </tile>
 <tile id="11" type="barrier">
  <image source="props/palings-locked.png" width="64" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="64" height="12" />
  </objectgroup>
 </tile>
 <tile id="12" type="barrier">
  <image source="props/bars.png" width="64" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="64" height="12" />
  </objectgroup>
 </tile>
 <tile id="20" type="torch">
  <image source="props/torch-1.png" width="9" height="16" />
  <animation>
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
  </animation>
 </tile>
 <tile id="21" type="torch">
  <image source="props/torch-2.png" width="9" height="16" />
 </tile>
 <tile id="22" type="torch">
  <image source="props/torch-3.png" width="9" height="16" />
 </tile>
 <tile id="23" type="torch">
  <image source="props/torch-4.png" width="9" height="16" />
 </tile>
 <tile id="24" type="brazier">
  <image source="props/brazier-1.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
  </animation>
 </tile>
 <tile id="25" type="brazier">
  <image source="props/brazier-2.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="26" type="brazier">
  <image source="props/brazier-3.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="27" type="brazier">
  <image source="props/brazier-4.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="28" type="brazier">
  <image source="props/ghost-brazier-1.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="170" />
   <frame tileid="29" duration="170" />
   <frame tileid="30" duration="170" />
   <frame tileid="31" duration="170" />
  </animation>
 </tile>
 <tile id="29" type="brazier">
  <image source="props/ghost-brazier-2.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="30" type="brazier">
  <image source="props/ghost-brazier-3.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="31" type="brazier">
  <image source="props/ghost-brazier-4.png" width="18" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="32" type="torch">
  <image source="props/stake-torch-1.png" width="12" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="7" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
  </animation>
 </tile>
 <tile id="33" type="torch">
  <image source="props/stake-torch-2.png" width="12" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="7" height="4" />
  </objectgroup>
 </tile>
 <tile id="34" type="torch">
  <image source="props/stake-torch-3.png" width="12" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="7" height="4" />
  </objectgroup>
 </tile>
 <tile id="35" type="torch">
  <image source="props/stake-torch-4.png" width="12" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="7" height="4" />
  </objectgroup>
 </tile>
 <tile id="40" type="pillar">
  <image source="props/pillar.png" width="20" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="29" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="41" type="pillar">
  <image source="props/pillar-overgrown.png" width="20" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="29" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="42" type="pillar">
  <image source="props/pillar-broken.png" width="20" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="43" type="pillar">
  <image source="props/pillar-fallen.png" width="30" height="12" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="26" height="8" />
  </objectgroup>
 </tile>
 <tile id="44" type="statue">
  <image source="props/statue.png" width="26" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="31" width="22" height="11" />
  </objectgroup>
 </tile>
 <tile id="45" type="statue">
  <image source="props/guardian.png" width="22" height="31" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="18" height="9" />
  </objectgroup>
 </tile>
 <tile id="46" type="altar">
  <image source="props/altar.png" width="50" height="41" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="47" type="pedestal">
  <image source="props/pedestal.png" width="20" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="48" type="pedestal-shard">
  <image source="props/pedestal-shard-1.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
  </animation>
 </tile>
 <tile id="49" type="pedestal-shard">
  <image source="props/pedestal-shard-2.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="50" type="pedestal-shard">
  <image source="props/pedestal-shard-3.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="51" type="pedestal-shard">
  <image source="props/pedestal-shard-4.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="52" type="shard">
  <image source="props/shard-1.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="22" />
  </objectgroup>
  <animation>
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
  </animation>
 </tile>
 <tile id="53" type="shard">
  <image source="props/shard-2.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="22" />
  </objectgroup>
 </tile>
 <tile id="54" type="shard">
  <image source="props/shard-3.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="22" />
  </objectgroup>
 </tile>
 <tile id="55" type="shard">
  <image source="props/shard-4.png" width="20" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="22" />
  </objectgroup>
 </tile>
 <tile id="60" type="tomb">
  <image source="props/sarcophagus.png" width="20" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="16" height="22" />
  </objectgroup>
 </tile>
 <tile id="61" type="bones">
  <image source="props/skull.png" width="8" height="7" />
 </tile>
 <tile id="62" type="bones">
  <image source="props/bones.png" width="14" height="8" />
 </tile>
 <tile id="63" type="bones">
  <image source="props/skeleton.png" width="26" height="9" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="22" height="5" />
  </objectgroup>
 </tile>
 <tile id="64" type="treasure">
  <image source="props/gold-heap.png" width="26" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="22" height="7" />
  </objectgroup>
 </tile>
 <tile id="65" type="candles">
  <image source="props/candles-1.png" width="13" height="9" />
  <animation>
   <frame tileid="65" duration="220" />
   <frame tileid="66" duration="220" />
  </animation>
 </tile>
 <tile id="66" type="candles">
  <image source="props/candles-2.png" width="13" height="9" />
 </tile>
 <tile id="80" type="crystal">
  <image source="props/crystal-1.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="80" duration="320" />
   <frame tileid="81" duration="320" />
   <frame tileid="82" duration="320" />
   <frame tileid="83" duration="320" />
  </animation>
 </tile>
 <tile id="81" type="crystal">
  <image source="props/crystal-2.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="82" type="crystal">
  <image source="props/crystal-3.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="83" type="crystal">
  <image source="props/crystal-4.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="84" type="crystal">
  <image source="props/rose-crystal-1.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="84" duration="370" />
   <frame tileid="85" duration="370" />
   <frame tileid="86" duration="370" />
   <frame tileid="87" duration="370" />
  </animation>
 </tile>
 <tile id="85" type="crystal">
  <image source="props/rose-crystal-2.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="86" type="crystal">
  <image source="props/rose-crystal-3.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="87" type="crystal">
  <image source="props/rose-crystal-4.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="18" height="7" />
  </objectgroup>
 </tile>
 <tile id="88" type="crystal">
  <image source="props/great-crystal-1.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="88" duration="320" />
   <frame tileid="89" duration="320" />
   <frame tileid="90" duration="320" />
   <frame tileid="91" duration="320" />
  </animation>
 </tile>
 <tile id="89" type="crystal">
  <image source="props/great-crystal-2.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="90" type="crystal">
  <image source="props/great-crystal-3.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="91" type="crystal">
  <image source="props/great-crystal-4.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="92" type="crystal">
  <image source="props/rose-great-crystal-1.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="92" duration="370" />
   <frame tileid="93" duration="370" />
   <frame tileid="94" duration="370" />
   <frame tileid="95" duration="370" />
  </animation>
 </tile>
 <tile id="93" type="crystal">
  <image source="props/rose-great-crystal-2.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="94" type="crystal">
  <image source="props/rose-great-crystal-3.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="95" type="crystal">
  <image source="props/rose-great-crystal-4.png" width="42" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="96" type="crystal">
  <image source="props/small-crystal.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="97" type="crystal">
  <image source="props/rose-small-crystal.png" width="16" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="11" height="5" />
  </objectgroup>
 </tile>
 <tile id="98" type="stalagmite">
  <image source="props/stalagmite.png" width="16" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="99" type="stalagmite">
  <image source="props/stalagmite-small.png" width="12" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="8" height="5" />
  </objectgroup>
 </tile>
 <tile id="100" type="stalagmite">
  <image source="props/stalagmites.png" width="28" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="101" type="mushroom">
  <image source="props/mushrooms-1.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="101" duration="340" />
   <frame tileid="102" duration="340" />
   <frame tileid="103" duration="340" />
   <frame tileid="104" duration="340" />
  </animation>
 </tile>
 <tile id="102" type="mushroom">
  <image source="props/mushrooms-2.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="103" type="mushroom">
  <image source="props/mushrooms-3.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="104" type="mushroom">
  <image source="props/mushrooms-4.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="16" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="105" type="mushroom">
  <image source="props/small-mushrooms-1.png" width="15" height="12" />
  <animation>
   <frame tileid="105" duration="380" />
   <frame tileid="106" duration="380" />
   <frame tileid="107" duration="380" />
   <frame tileid="108" duration="380" />
  </animation>
 </tile>
 <tile id="106" type="mushroom">
  <image source="props/small-mushrooms-2.png" width="15" height="12" />
 </tile>
 <tile id="107" type="mushroom">
  <image source="props/small-mushrooms-3.png" width="15" height="12" />
 </tile>
 <tile id="108" type="mushroom">
  <image source="props/small-mushrooms-4.png" width="15" height="12" />
 </tile>
 <tile id="109" type="rock">
  <image source="props/cave-boulder.png" width="30" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="26" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="mushroom">
  <image source="props/giant-mushroom-1.png" width="40" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="27" width="14" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="110" duration="340" />
   <frame tileid="111" duration="340" />
   <frame tileid="112" duration="340" />
   <frame tileid="113" duration="340" />
  </animation>
 </tile>
 <tile id="111" type="mushroom">
  <image source="props/giant-mushroom-2.png" width="40" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="27" width="14" height="6" />
  </objectgroup>
 </tile>
 <tile id="112" type="mushroom">
  <image source="props/giant-mushroom-3.png" width="40" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="27" width="14" height="6" />
  </objectgroup>
 </tile>
 <tile id="113" type="mushroom">
  <image source="props/giant-mushroom-4.png" width="40" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="27" width="14" height="6" />
  </objectgroup>
 </tile>
 <tile id="120" type="camp">
  <image source="props/tent.png" width="42" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="38" height="14" />
  </objectgroup>
 </tile>
 <tile id="121" type="camp">
  <image source="props/sack.png" width="14" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="10" height="6" />
  </objectgroup>
 </tile>
 <tile id="122" type="camp">
  <image source="props/bedroll.png" width="23" height="8" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="23" height="6" />
  </objectgroup>
 </tile>
 <tile id="123" type="camp">
  <image source="props/chart-table.png" width="26" height="14" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="22" height="9" />
  </objectgroup>
 </tile>
 <tile id="140" type="ruin">
  <image source="props/sunken-head-1.png" width="46" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="38" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="140" duration="480" />
   <frame tileid="141" duration="480" />
  </animation>
 </tile>
 <tile id="141" type="ruin">
  <image source="props/sunken-head-2.png" width="46" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="38" height="10" />
  </objectgroup>
 </tile>
 <tile id="142" type="ruin">
  <image source="props/sunken-statue-1.png" width="32" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="23" width="24" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="142" duration="480" />
   <frame tileid="143" duration="480" />
  </animation>
 </tile>
 <tile id="143" type="ruin">
  <image source="props/sunken-statue-2.png" width="32" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="23" width="24" height="6" />
  </objectgroup>
 </tile>
 <tile id="144" type="ruin">
  <image source="props/sunken-pillar-1.png" width="26" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="24" width="18" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="144" duration="480" />
   <frame tileid="145" duration="480" />
  </animation>
 </tile>
 <tile id="145" type="ruin">
  <image source="props/sunken-pillar-2.png" width="26" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="24" width="18" height="6" />
  </objectgroup>
 </tile>
 <tile id="146" type="ruin">
  <image source="props/sunken-stump-1.png" width="26" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="7" width="18" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="146" duration="480" />
   <frame tileid="147" duration="480" />
  </animation>
 </tile>
 <tile id="147" type="ruin">
  <image source="props/sunken-stump-2.png" width="26" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="7" width="18" height="5" />
  </objectgroup>
 </tile>
 <tile id="148" type="ruin">
  <image source="props/sunken-stalagmite-1.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="14" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="148" duration="480" />
   <frame tileid="149" duration="480" />
  </animation>
 </tile>
 <tile id="149" type="ruin">
  <image source="props/sunken-stalagmite-2.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="14" height="5" />
  </objectgroup>
 </tile>
 <tile id="150" type="ruin">
  <image source="props/wreck.png" width="50" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="27" width="40" height="9" />
  </objectgroup>
 </tile>
</tileset>

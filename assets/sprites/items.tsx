<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="items.png" width="128" height="80" />
 <tile id="0" type="heart">
  <animation>
   <frame tileid="0" duration="300" />
   <frame tileid="1" duration="300" />
  </animation>
 </tile>
 <tile id="2" type="coin">
  <animation>
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
  </animation>
 </tile>
 <tile id="6" type="key" />
 <tile id="8" type="shard">
  <animation>
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
   <frame tileid="10" duration="150" />
   <frame tileid="11" duration="150" />
  </animation>
 </tile>
 <tile id="16" type="sword" />
 <tile id="17" type="better-sword" />
 <tile id="18" type="potion" />
 <tile id="19" type="bread" />
 <tile id="20" type="fish" />
 <tile id="21" type="letter" />
 <tile id="22" type="lantern" />
 <tile id="23" type="hammer" />
 <tile id="24" type="heart-full" />
 <tile id="25" type="heart-half" />
 <tile id="26" type="heart-empty" />
 <tile id="27" type="heart-container" />
 <tile id="32" type="hit">
  <animation>
   <frame tileid="32" duration="50" />
   <frame tileid="33" duration="50" />
   <frame tileid="34" duration="50" />
   <frame tileid="35" duration="50" />
  </animation>
 </tile>
 <tile id="36" type="dust">
  <animation>
   <frame tileid="36" duration="80" />
   <frame tileid="37" duration="80" />
   <frame tileid="38" duration="80" />
   <frame tileid="39" duration="80" />
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="8" columns="4">
 <image source="tiles.png" width="32" height="16"/>
 <tile id="4" type="chest">
  <properties>
   <property name="gold" type="int" value="5"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="6" height="6"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="7" duration="200"/>
  </animation>
 </tile>
</tileset>

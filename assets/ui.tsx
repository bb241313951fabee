<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ui" tilewidth="320" tileheight="200" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="frame">
  <image source="ui/frame.png" width="24" height="24" />
 </tile>
 <tile id="1" type="icon">
  <image source="ui/icon.png" width="32" height="32" />
 </tile>
 <tile id="2" type="title">
  <image source="ui/title.png" width="320" height="200" />
 </tile>
</tileset>

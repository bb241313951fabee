<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="panorama" tilewidth="1920" tileheight="480" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="panorama/evening-sea.png" width="1920" height="480" />
 </tile>
</tileset>

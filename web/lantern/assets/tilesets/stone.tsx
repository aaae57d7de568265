<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="stone" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="../painted/stone.png" width="128" height="128"/>
 <tile id="0" type="edged"/>
</tileset>

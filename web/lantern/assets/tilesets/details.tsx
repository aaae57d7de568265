<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="details" tilewidth="8" tileheight="8" tilecount="16" columns="16">
 <image source="../art/details.png" width="128" height="8"/>
</tileset>

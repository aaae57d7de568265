<?xml version="1.0" encoding="UTF-8"?>
<tileset name="set" tilewidth="4" tileheight="4" margin="1" spacing="1" tilecount="9" columns="3" objectalignment="top">
  <tileoffset x="0" y="1"/>
  <image source="page.png" width="16" height="16" trans="ff00ff"/>
  <tile id="1" type="crate">
    <properties><property name="gold" type="int" value="3"/></properties>
    <objectgroup><object x="0" y="0" width="4" height="4"/></objectgroup>
  </tile>
  <tile id="2">
    <animation>
      <frame tileid="3" duration="100"/>
      <frame tileid="2" duration="50"/>
    </animation>
  </tile>
  <wangsets>
    <wangset type="edge">
      <wangcolor name="road"/>
      <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0"/>
      <wangtile tileid="5" wangid="0,0,0,0,0,0,1,0"/>
    </wangset>
  </wangsets>
</tileset>

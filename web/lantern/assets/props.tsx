<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="203" tileheight="110" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="art/oak.png" width="88" height="88"/>
 </tile>
 <tile id="1">
  <image source="art/thorn-tree.png" width="64" height="60"/>
 </tile>
 <tile id="2">
  <image source="art/dead-tree.png" width="90" height="110"/>
 </tile>
 <tile id="3">
  <image source="art/cottage.png" width="64" height="50"/>
 </tile>
 <tile id="4">
  <image source="art/menhir.png" width="24" height="34"/>
 </tile>
 <tile id="5">
  <image source="art/column.png" width="20" height="44"/>
 </tile>
 <tile id="6">
  <image source="art/ribs.png" width="44" height="18"/>
 </tile>
 <tile id="7">
  <image source="art/tower-dark.png" width="28" height="70"/>
 </tile>
 <tile id="8">
  <image source="art/tower-lit.png" width="28" height="70"/>
 </tile>
 <tile id="9">
  <image source="art/lamp-room.png" width="96" height="76"/>
 </tile>
 <tile id="10">
  <image source="art/logo.png" width="203" height="37"/>
 </tile>
</tileset>

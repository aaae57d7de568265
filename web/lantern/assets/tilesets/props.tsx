<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="110" tileheight="112" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../art/cottage.png" width="64" height="50"/>
 </tile>
 <tile id="1">
  <image source="../art/menhir.png" width="24" height="34"/>
 </tile>
 <tile id="2">
  <image source="../art/column.png" width="20" height="44"/>
 </tile>
 <tile id="3">
  <image source="../art/ribs.png" width="44" height="18"/>
 </tile>
 <tile id="4">
  <image source="../art/tower-dark.png" width="28" height="70"/>
 </tile>
 <tile id="5">
  <image source="../art/tower-lit.png" width="28" height="70"/>
 </tile>
 <tile id="6">
  <image source="../art/lamp-room.png" width="96" height="76"/>
 </tile>
 <tile id="7">
  <image source="../art/crystals.png" width="21" height="17"/>
 </tile>
 <tile id="8">
  <image source="../art/crystal.png" width="11" height="10"/>
 </tile>
 <tile id="9">
  <image source="../art/toadstools.png" width="20" height="13"/>
 </tile>
 <tile id="10">
  <image source="../art/stalactites.png" width="28" height="42"/>
 </tile>
 <tile id="11">
  <image source="../art/stalagmites.png" width="26" height="30"/>
 </tile>
 <tile id="12">
  <image source="../art/window.png" width="40" height="56"/>
 </tile>
 <tile id="13">
  <image source="../art/barrel.png" width="14" height="14"/>
 </tile>
 <tile id="14">
  <image source="../art/urn.png" width="10" height="14"/>
 </tile>
 <tile id="15">
  <image source="../art/sign.png" width="14" height="14"/>
 </tile>
 <tile id="16">
  <image source="../art/rowboat.png" width="37" height="12"/>
 </tile>
 <tile id="17">
  <image source="../art/ammonite.png" width="12" height="11"/>
 </tile>
 <tile id="18">
  <image source="../art/roots.png" width="21" height="14"/>
 </tile>
 <tile id="19">
  <image source="../art/idol.png" width="34" height="26"/>
 </tile>
 <tile id="20">
  <image source="../art/pillar.png" width="20" height="80"/>
 </tile>
 <tile id="21">
  <image source="../art/lens.png" width="34" height="58"/>
 </tile>
 <tile id="22">
  <image source="../painted/oak.png" width="96" height="92"/>
 </tile>
 <tile id="23">
  <image source="../painted/thorn-tree.png" width="68" height="62"/>
 </tile>
 <tile id="24">
  <image source="../painted/dead-tree.png" width="110" height="112"/>
 </tile>
</tileset>

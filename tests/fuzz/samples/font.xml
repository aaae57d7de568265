<?xml version="1.0"?>
<font>
  <common lineHeight="8" base="7" pages="1"/>
  <chars count="2">
    <char id="65" x="0" y="0" width="5" height="7" xoffset="0" yoffset="1" xadvance="6" page="0"/>
    <char id="86" x="6" y="0" width="5" height="7" xoffset="-1" yoffset="0" xadvance="6" page="0"/>
  </chars>
  <kernings>
    <kerning first="65" second="86" amount="-1"/>
  </kernings>
</font>

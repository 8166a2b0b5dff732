<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ember-tiles" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="ember-tiles.png" width="384" height="160"/>
 <tile id="34">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="120"/>
   <frame tileid="61" duration="120"/>
   <frame tileid="62" duration="120"/>
   <frame tileid="63" duration="120"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="120"/>
   <frame tileid="65" duration="120"/>
   <frame tileid="66" duration="120"/>
   <frame tileid="67" duration="120"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="120"/>
   <frame tileid="69" duration="120"/>
   <frame tileid="70" duration="120"/>
   <frame tileid="71" duration="120"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="120"/>
   <frame tileid="73" duration="120"/>
   <frame tileid="74" duration="120"/>
   <frame tileid="75" duration="120"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="120"/>
   <frame tileid="77" duration="120"/>
   <frame tileid="78" duration="120"/>
   <frame tileid="79" duration="120"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="120"/>
   <frame tileid="81" duration="120"/>
   <frame tileid="82" duration="120"/>
   <frame tileid="83" duration="120"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="120"/>
   <frame tileid="85" duration="120"/>
   <frame tileid="86" duration="120"/>
   <frame tileid="87" duration="120"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="120"/>
   <frame tileid="89" duration="120"/>
   <frame tileid="90" duration="120"/>
   <frame tileid="91" duration="120"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="120"/>
   <frame tileid="93" duration="120"/>
   <frame tileid="94" duration="120"/>
   <frame tileid="95" duration="120"/>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="120"/>
   <frame tileid="97" duration="120"/>
   <frame tileid="98" duration="120"/>
   <frame tileid="99" duration="120"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="120"/>
   <frame tileid="101" duration="120"/>
   <frame tileid="102" duration="120"/>
   <frame tileid="103" duration="120"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="120"/>
   <frame tileid="105" duration="120"/>
   <frame tileid="106" duration="120"/>
   <frame tileid="107" duration="120"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="120"/>
   <frame tileid="109" duration="120"/>
   <frame tileid="110" duration="120"/>
   <frame tileid="111" duration="120"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="120"/>
   <frame tileid="113" duration="120"/>
   <frame tileid="114" duration="120"/>
   <frame tileid="115" duration="120"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="120"/>
   <frame tileid="117" duration="120"/>
   <frame tileid="118" duration="120"/>
   <frame tileid="119" duration="120"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="120"/>
   <frame tileid="121" duration="120"/>
   <frame tileid="122" duration="120"/>
   <frame tileid="123" duration="120"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="120"/>
   <frame tileid="125" duration="120"/>
   <frame tileid="126" duration="120"/>
   <frame tileid="127" duration="120"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="120"/>
   <frame tileid="129" duration="120"/>
   <frame tileid="130" duration="120"/>
   <frame tileid="131" duration="120"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="120"/>
   <frame tileid="133" duration="120"/>
   <frame tileid="134" duration="120"/>
   <frame tileid="135" duration="120"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="120"/>
   <frame tileid="137" duration="120"/>
   <frame tileid="138" duration="120"/>
   <frame tileid="139" duration="120"/>
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="120"/>
   <frame tileid="141" duration="120"/>
   <frame tileid="142" duration="120"/>
   <frame tileid="141" duration="120"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="120"/>
   <frame tileid="144" duration="120"/>
   <frame tileid="145" duration="120"/>
   <frame tileid="146" duration="120"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="120"/>
   <frame tileid="148" duration="120"/>
   <frame tileid="149" duration="120"/>
   <frame tileid="150" duration="120"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="120"/>
   <frame tileid="152" duration="120"/>
   <frame tileid="153" duration="120"/>
   <frame tileid="154" duration="120"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="120"/>
   <frame tileid="156" duration="120"/>
   <frame tileid="157" duration="120"/>
   <frame tileid="156" duration="120"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="120"/>
   <frame tileid="161" duration="120"/>
   <frame tileid="161" duration="120"/>
   <frame tileid="161" duration="120"/>
   <frame tileid="161" duration="120"/>
   <frame tileid="162" duration="120"/>
   <frame tileid="163" duration="120"/>
   <frame tileid="162" duration="120"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="120"/>
   <frame tileid="176" duration="120"/>
   <frame tileid="176" duration="120"/>
   <frame tileid="176" duration="120"/>
   <frame tileid="176" duration="120"/>
   <frame tileid="177" duration="120"/>
   <frame tileid="178" duration="120"/>
   <frame tileid="177" duration="120"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="120"/>
   <frame tileid="193" duration="120"/>
   <frame tileid="194" duration="120"/>
   <frame tileid="195" duration="120"/>
   <frame tileid="196" duration="120"/>
   <frame tileid="197" duration="120"/>
   <frame tileid="198" duration="120"/>
   <frame tileid="199" duration="120"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="120"/>
   <frame tileid="201" duration="120"/>
   <frame tileid="202" duration="120"/>
   <frame tileid="203" duration="120"/>
   <frame tileid="204" duration="120"/>
   <frame tileid="205" duration="120"/>
   <frame tileid="206" duration="120"/>
   <frame tileid="207" duration="120"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="220"/>
   <frame tileid="215" duration="220"/>
   <frame tileid="215" duration="220"/>
   <frame tileid="215" duration="220"/>
   <frame tileid="215" duration="220"/>
   <frame tileid="216" duration="220"/>
   <frame tileid="217" duration="220"/>
   <frame tileid="216" duration="220"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="moss-tiles" tilewidth="16" tileheight="16" tilecount="264" columns="24">
 <image source="moss-tiles.png" width="384" height="176"/>
 <tile id="33">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="70"/>
   <frame tileid="84" duration="70"/>
   <frame tileid="85" duration="70"/>
   <frame tileid="86" duration="70"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="70"/>
   <frame tileid="88" duration="70"/>
   <frame tileid="89" duration="70"/>
   <frame tileid="90" duration="70"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="120"/>
   <frame tileid="95" duration="120"/>
   <frame tileid="96" duration="120"/>
   <frame tileid="97" duration="120"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="120"/>
   <frame tileid="99" duration="120"/>
   <frame tileid="100" duration="120"/>
   <frame tileid="101" duration="120"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="120"/>
   <frame tileid="103" duration="120"/>
   <frame tileid="104" duration="120"/>
   <frame tileid="105" duration="120"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="120"/>
   <frame tileid="107" duration="120"/>
   <frame tileid="108" duration="120"/>
   <frame tileid="109" duration="120"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="120"/>
   <frame tileid="111" duration="120"/>
   <frame tileid="112" duration="120"/>
   <frame tileid="113" duration="120"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="120"/>
   <frame tileid="115" duration="120"/>
   <frame tileid="116" duration="120"/>
   <frame tileid="117" duration="120"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="120"/>
   <frame tileid="119" duration="120"/>
   <frame tileid="120" duration="120"/>
   <frame tileid="121" duration="120"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="120"/>
   <frame tileid="123" duration="120"/>
   <frame tileid="124" duration="120"/>
   <frame tileid="125" duration="120"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="120"/>
   <frame tileid="127" duration="120"/>
   <frame tileid="128" duration="120"/>
   <frame tileid="129" duration="120"/>
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="120"/>
   <frame tileid="131" duration="120"/>
   <frame tileid="132" duration="120"/>
   <frame tileid="133" duration="120"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="120"/>
   <frame tileid="135" duration="120"/>
   <frame tileid="136" duration="120"/>
   <frame tileid="137" duration="120"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="120"/>
   <frame tileid="139" duration="120"/>
   <frame tileid="140" duration="120"/>
   <frame tileid="141" duration="120"/>
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="120"/>
   <frame tileid="143" duration="120"/>
   <frame tileid="144" duration="120"/>
   <frame tileid="145" duration="120"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="120"/>
   <frame tileid="147" duration="120"/>
   <frame tileid="148" duration="120"/>
   <frame tileid="149" duration="120"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="120"/>
   <frame tileid="151" duration="120"/>
   <frame tileid="152" duration="120"/>
   <frame tileid="153" duration="120"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="120"/>
   <frame tileid="155" duration="120"/>
   <frame tileid="156" duration="120"/>
   <frame tileid="157" duration="120"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="120"/>
   <frame tileid="159" duration="120"/>
   <frame tileid="160" duration="120"/>
   <frame tileid="161" duration="120"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="120"/>
   <frame tileid="163" duration="120"/>
   <frame tileid="164" duration="120"/>
   <frame tileid="165" duration="120"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="120"/>
   <frame tileid="167" duration="120"/>
   <frame tileid="168" duration="120"/>
   <frame tileid="169" duration="120"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="120"/>
   <frame tileid="171" duration="120"/>
   <frame tileid="172" duration="120"/>
   <frame tileid="173" duration="120"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="120"/>
   <frame tileid="175" duration="120"/>
   <frame tileid="176" duration="120"/>
   <frame tileid="175" duration="120"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="120"/>
   <frame tileid="178" duration="120"/>
   <frame tileid="179" duration="120"/>
   <frame tileid="180" duration="120"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="120"/>
   <frame tileid="182" duration="120"/>
   <frame tileid="183" duration="120"/>
   <frame tileid="184" duration="120"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="120"/>
   <frame tileid="186" duration="120"/>
   <frame tileid="187" duration="120"/>
   <frame tileid="188" duration="120"/>
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="120"/>
   <frame tileid="190" duration="120"/>
   <frame tileid="191" duration="120"/>
   <frame tileid="190" duration="120"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="220"/>
   <frame tileid="230" duration="220"/>
   <frame tileid="231" duration="220"/>
   <frame tileid="230" duration="220"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="220"/>
   <frame tileid="233" duration="220"/>
   <frame tileid="234" duration="220"/>
   <frame tileid="233" duration="220"/>
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="220"/>
   <frame tileid="235" duration="220"/>
   <frame tileid="236" duration="220"/>
   <frame tileid="235" duration="220"/>
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="220"/>
   <frame tileid="238" duration="220"/>
   <frame tileid="239" duration="220"/>
   <frame tileid="238" duration="220"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crystal-tiles" tilewidth="16" tileheight="16" tilecount="216" columns="24">
 <image source="crystal-tiles.png" width="384" height="144"/>
 <tile id="36">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="70"/>
   <frame tileid="63" duration="70"/>
   <frame tileid="64" duration="70"/>
   <frame tileid="65" duration="70"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="70"/>
   <frame tileid="67" duration="70"/>
   <frame tileid="68" duration="70"/>
   <frame tileid="69" duration="70"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="120"/>
   <frame tileid="71" duration="120"/>
   <frame tileid="72" duration="120"/>
   <frame tileid="73" duration="120"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="120"/>
   <frame tileid="75" duration="120"/>
   <frame tileid="76" duration="120"/>
   <frame tileid="77" duration="120"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="120"/>
   <frame tileid="79" duration="120"/>
   <frame tileid="80" duration="120"/>
   <frame tileid="81" duration="120"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="120"/>
   <frame tileid="83" duration="120"/>
   <frame tileid="84" duration="120"/>
   <frame tileid="85" duration="120"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="120"/>
   <frame tileid="87" duration="120"/>
   <frame tileid="88" duration="120"/>
   <frame tileid="89" duration="120"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="120"/>
   <frame tileid="91" duration="120"/>
   <frame tileid="92" duration="120"/>
   <frame tileid="93" duration="120"/>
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
   <frame tileid="151" duration="120"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="120"/>
   <frame tileid="154" duration="120"/>
   <frame tileid="155" duration="120"/>
   <frame tileid="156" duration="120"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="120"/>
   <frame tileid="158" duration="120"/>
   <frame tileid="159" duration="120"/>
   <frame tileid="160" duration="120"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="120"/>
   <frame tileid="162" duration="120"/>
   <frame tileid="163" duration="120"/>
   <frame tileid="164" duration="120"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="120"/>
   <frame tileid="166" duration="120"/>
   <frame tileid="167" duration="120"/>
   <frame tileid="166" duration="120"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="120"/>
   <frame tileid="171" duration="120"/>
   <frame tileid="171" duration="120"/>
   <frame tileid="171" duration="120"/>
   <frame tileid="171" duration="120"/>
   <frame tileid="172" duration="120"/>
   <frame tileid="173" duration="120"/>
   <frame tileid="172" duration="120"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="120"/>
   <frame tileid="186" duration="120"/>
   <frame tileid="186" duration="120"/>
   <frame tileid="186" duration="120"/>
   <frame tileid="186" duration="120"/>
   <frame tileid="187" duration="120"/>
   <frame tileid="188" duration="120"/>
   <frame tileid="187" duration="120"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="220"/>
   <frame tileid="209" duration="220"/>
   <frame tileid="209" duration="220"/>
   <frame tileid="209" duration="220"/>
   <frame tileid="209" duration="220"/>
   <frame tileid="210" duration="220"/>
   <frame tileid="211" duration="220"/>
   <frame tileid="210" duration="220"/>
  </animation>
 </tile>
</tileset>

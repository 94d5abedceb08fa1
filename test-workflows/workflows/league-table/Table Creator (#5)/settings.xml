<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <config key="rowIndices">
            <entry key="array-size" type="xint" value="160"/>
            <entry key="0" type="xint" value="0"/>
            <entry key="1" type="xint" value="0"/>
            <entry key="2" type="xint" value="0"/>
            <entry key="3" type="xint" value="0"/>
            <entry key="4" type="xint" value="0"/>
            <entry key="5" type="xint" value="0"/>
            <entry key="6" type="xint" value="0"/>
            <entry key="7" type="xint" value="0"/>
            <entry key="8" type="xint" value="0"/>
            <entry key="9" type="xint" value="0"/>
            <entry key="10" type="xint" value="1"/>
            <entry key="11" type="xint" value="1"/>
            <entry key="12" type="xint" value="1"/>
            <entry key="13" type="xint" value="1"/>
            <entry key="14" type="xint" value="1"/>
            <entry key="15" type="xint" value="1"/>
            <entry key="16" type="xint" value="1"/>
            <entry key="17" type="xint" value="1"/>
            <entry key="18" type="xint" value="1"/>
            <entry key="19" type="xint" value="1"/>
            <entry key="20" type="xint" value="2"/>
            <entry key="21" type="xint" value="2"/>
            <entry key="22" type="xint" value="2"/>
            <entry key="23" type="xint" value="2"/>
            <entry key="24" type="xint" value="2"/>
            <entry key="25" type="xint" value="2"/>
            <entry key="26" type="xint" value="2"/>
            <entry key="27" type="xint" value="2"/>
            <entry key="28" type="xint" value="2"/>
            <entry key="29" type="xint" value="2"/>
            <entry key="30" type="xint" value="3"/>
            <entry key="31" type="xint" value="3"/>
            <entry key="32" type="xint" value="3"/>
            <entry key="33" type="xint" value="3"/>
            <entry key="34" type="xint" value="3"/>
            <entry key="35" type="xint" value="3"/>
            <entry key="36" type="xint" value="3"/>
            <entry key="37" type="xint" value="3"/>
            <entry key="38" type="xint" value="3"/>
            <entry key="39" type="xint" value="3"/>
            <entry key="40" type="xint" value="4"/>
            <entry key="41" type="xint" value="4"/>
            <entry key="42" type="xint" value="4"/>
            <entry key="43" type="xint" value="4"/>
            <entry key="44" type="xint" value="4"/>
            <entry key="45" type="xint" value="4"/>
            <entry key="46" type="xint" value="4"/>
            <entry key="47" type="xint" value="4"/>
            <entry key="48" type="xint" value="4"/>
            <entry key="49" type="xint" value="4"/>
            <entry key="50" type="xint" value="5"/>
            <entry key="51" type="xint" value="5"/>
            <entry key="52" type="xint" value="5"/>
            <entry key="53" type="xint" value="5"/>
            <entry key="54" type="xint" value="5"/>
            <entry key="55" type="xint" value="5"/>
            <entry key="56" type="xint" value="5"/>
            <entry key="57" type="xint" value="5"/>
            <entry key="58" type="xint" value="5"/>
            <entry key="59" type="xint" value="5"/>
            <entry key="60" type="xint" value="6"/>
            <entry key="61" type="xint" value="6"/>
            <entry key="62" type="xint" value="6"/>
            <entry key="63" type="xint" value="6"/>
            <entry key="64" type="xint" value="6"/>
            <entry key="65" type="xint" value="6"/>
            <entry key="66" type="xint" value="6"/>
            <entry key="67" type="xint" value="6"/>
            <entry key="68" type="xint" value="6"/>
            <entry key="69" type="xint" value="6"/>
            <entry key="70" type="xint" value="7"/>
            <entry key="71" type="xint" value="7"/>
            <entry key="72" type="xint" value="7"/>
            <entry key="73" type="xint" value="7"/>
            <entry key="74" type="xint" value="7"/>
            <entry key="75" type="xint" value="7"/>
            <entry key="76" type="xint" value="7"/>
            <entry key="77" type="xint" value="7"/>
            <entry key="78" type="xint" value="7"/>
            <entry key="79" type="xint" value="7"/>
            <entry key="80" type="xint" value="8"/>
            <entry key="81" type="xint" value="8"/>
            <entry key="82" type="xint" value="8"/>
            <entry key="83" type="xint" value="8"/>
            <entry key="84" type="xint" value="8"/>
            <entry key="85" type="xint" value="8"/>
            <entry key="86" type="xint" value="8"/>
            <entry key="87" type="xint" value="8"/>
            <entry key="88" type="xint" value="8"/>
            <entry key="89" type="xint" value="8"/>
            <entry key="90" type="xint" value="9"/>
            <entry key="91" type="xint" value="9"/>
            <entry key="92" type="xint" value="9"/>
            <entry key="93" type="xint" value="9"/>
            <entry key="94" type="xint" value="9"/>
            <entry key="95" type="xint" value="9"/>
            <entry key="96" type="xint" value="9"/>
            <entry key="97" type="xint" value="9"/>
            <entry key="98" type="xint" value="9"/>
            <entry key="99" type="xint" value="9"/>
            <entry key="100" type="xint" value="10"/>
            <entry key="101" type="xint" value="10"/>
            <entry key="102" type="xint" value="10"/>
            <entry key="103" type="xint" value="10"/>
            <entry key="104" type="xint" value="10"/>
            <entry key="105" type="xint" value="10"/>
            <entry key="106" type="xint" value="10"/>
            <entry key="107" type="xint" value="10"/>
            <entry key="108" type="xint" value="10"/>
            <entry key="109" type="xint" value="10"/>
            <entry key="110" type="xint" value="11"/>
            <entry key="111" type="xint" value="11"/>
            <entry key="112" type="xint" value="11"/>
            <entry key="113" type="xint" value="11"/>
            <entry key="114" type="xint" value="11"/>
            <entry key="115" type="xint" value="11"/>
            <entry key="116" type="xint" value="11"/>
            <entry key="117" type="xint" value="11"/>
            <entry key="118" type="xint" value="11"/>
            <entry key="119" type="xint" value="11"/>
            <entry key="120" type="xint" value="12"/>
            <entry key="121" type="xint" value="12"/>
            <entry key="122" type="xint" value="12"/>
            <entry key="123" type="xint" value="12"/>
            <entry key="124" type="xint" value="12"/>
            <entry key="125" type="xint" value="12"/>
            <entry key="126" type="xint" value="12"/>
            <entry key="127" type="xint" value="12"/>
            <entry key="128" type="xint" value="12"/>
            <entry key="129" type="xint" value="12"/>
            <entry key="130" type="xint" value="13"/>
            <entry key="131" type="xint" value="13"/>
            <entry key="132" type="xint" value="13"/>
            <entry key="133" type="xint" value="13"/>
            <entry key="134" type="xint" value="13"/>
            <entry key="135" type="xint" value="13"/>
            <entry key="136" type="xint" value="13"/>
            <entry key="137" type="xint" value="13"/>
            <entry key="138" type="xint" value="13"/>
            <entry key="139" type="xint" value="13"/>
            <entry key="140" type="xint" value="14"/>
            <entry key="141" type="xint" value="14"/>
            <entry key="142" type="xint" value="14"/>
            <entry key="143" type="xint" value="14"/>
            <entry key="144" type="xint" value="14"/>
            <entry key="145" type="xint" value="14"/>
            <entry key="146" type="xint" value="14"/>
            <entry key="147" type="xint" value="14"/>
            <entry key="148" type="xint" value="14"/>
            <entry key="149" type="xint" value="14"/>
            <entry key="150" type="xint" value="15"/>
            <entry key="151" type="xint" value="15"/>
            <entry key="152" type="xint" value="15"/>
            <entry key="153" type="xint" value="15"/>
            <entry key="154" type="xint" value="15"/>
            <entry key="155" type="xint" value="15"/>
            <entry key="156" type="xint" value="15"/>
            <entry key="157" type="xint" value="15"/>
            <entry key="158" type="xint" value="15"/>
            <entry key="159" type="xint" value="15"/>
        </config>
        <config key="columnIndices">
            <entry key="array-size" type="xint" value="160"/>
            <entry key="0" type="xint" value="0"/>
            <entry key="1" type="xint" value="1"/>
            <entry key="2" type="xint" value="2"/>
            <entry key="3" type="xint" value="3"/>
            <entry key="4" type="xint" value="4"/>
            <entry key="5" type="xint" value="5"/>
            <entry key="6" type="xint" value="6"/>
            <entry key="7" type="xint" value="7"/>
            <entry key="8" type="xint" value="8"/>
            <entry key="9" type="xint" value="9"/>
            <entry key="10" type="xint" value="0"/>
            <entry key="11" type="xint" value="1"/>
            <entry key="12" type="xint" value="2"/>
            <entry key="13" type="xint" value="3"/>
            <entry key="14" type="xint" value="4"/>
            <entry key="15" type="xint" value="5"/>
            <entry key="16" type="xint" value="6"/>
            <entry key="17" type="xint" value="7"/>
            <entry key="18" type="xint" value="8"/>
            <entry key="19" type="xint" value="9"/>
            <entry key="20" type="xint" value="0"/>
            <entry key="21" type="xint" value="1"/>
            <entry key="22" type="xint" value="2"/>
            <entry key="23" type="xint" value="3"/>
            <entry key="24" type="xint" value="4"/>
            <entry key="25" type="xint" value="5"/>
            <entry key="26" type="xint" value="6"/>
            <entry key="27" type="xint" value="7"/>
            <entry key="28" type="xint" value="8"/>
            <entry key="29" type="xint" value="9"/>
            <entry key="30" type="xint" value="0"/>
            <entry key="31" type="xint" value="1"/>
            <entry key="32" type="xint" value="2"/>
            <entry key="33" type="xint" value="3"/>
            <entry key="34" type="xint" value="4"/>
            <entry key="35" type="xint" value="5"/>
            <entry key="36" type="xint" value="6"/>
            <entry key="37" type="xint" value="7"/>
            <entry key="38" type="xint" value="8"/>
            <entry key="39" type="xint" value="9"/>
            <entry key="40" type="xint" value="0"/>
            <entry key="41" type="xint" value="1"/>
            <entry key="42" type="xint" value="2"/>
            <entry key="43" type="xint" value="3"/>
            <entry key="44" type="xint" value="4"/>
            <entry key="45" type="xint" value="5"/>
            <entry key="46" type="xint" value="6"/>
            <entry key="47" type="xint" value="7"/>
            <entry key="48" type="xint" value="8"/>
            <entry key="49" type="xint" value="9"/>
            <entry key="50" type="xint" value="0"/>
            <entry key="51" type="xint" value="1"/>
            <entry key="52" type="xint" value="2"/>
            <entry key="53" type="xint" value="3"/>
            <entry key="54" type="xint" value="4"/>
            <entry key="55" type="xint" value="5"/>
            <entry key="56" type="xint" value="6"/>
            <entry key="57" type="xint" value="7"/>
            <entry key="58" type="xint" value="8"/>
            <entry key="59" type="xint" value="9"/>
            <entry key="60" type="xint" value="0"/>
            <entry key="61" type="xint" value="1"/>
            <entry key="62" type="xint" value="2"/>
            <entry key="63" type="xint" value="3"/>
            <entry key="64" type="xint" value="4"/>
            <entry key="65" type="xint" value="5"/>
            <entry key="66" type="xint" value="6"/>
            <entry key="67" type="xint" value="7"/>
            <entry key="68" type="xint" value="8"/>
            <entry key="69" type="xint" value="9"/>
            <entry key="70" type="xint" value="0"/>
            <entry key="71" type="xint" value="1"/>
            <entry key="72" type="xint" value="2"/>
            <entry key="73" type="xint" value="3"/>
            <entry key="74" type="xint" value="4"/>
            <entry key="75" type="xint" value="5"/>
            <entry key="76" type="xint" value="6"/>
            <entry key="77" type="xint" value="7"/>
            <entry key="78" type="xint" value="8"/>
            <entry key="79" type="xint" value="9"/>
            <entry key="80" type="xint" value="0"/>
            <entry key="81" type="xint" value="1"/>
            <entry key="82" type="xint" value="2"/>
            <entry key="83" type="xint" value="3"/>
            <entry key="84" type="xint" value="4"/>
            <entry key="85" type="xint" value="5"/>
            <entry key="86" type="xint" value="6"/>
            <entry key="87" type="xint" value="7"/>
            <entry key="88" type="xint" value="8"/>
            <entry key="89" type="xint" value="9"/>
            <entry key="90" type="xint" value="0"/>
            <entry key="91" type="xint" value="1"/>
            <entry key="92" type="xint" value="2"/>
            <entry key="93" type="xint" value="3"/>
            <entry key="94" type="xint" value="4"/>
            <entry key="95" type="xint" value="5"/>
            <entry key="96" type="xint" value="6"/>
            <entry key="97" type="xint" value="7"/>
            <entry key="98" type="xint" value="8"/>
            <entry key="99" type="xint" value="9"/>
            <entry key="100" type="xint" value="0"/>
            <entry key="101" type="xint" value="1"/>
            <entry key="102" type="xint" value="2"/>
            <entry key="103" type="xint" value="3"/>
            <entry key="104" type="xint" value="4"/>
            <entry key="105" type="xint" value="5"/>
            <entry key="106" type="xint" value="6"/>
            <entry key="107" type="xint" value="7"/>
            <entry key="108" type="xint" value="8"/>
            <entry key="109" type="xint" value="9"/>
            <entry key="110" type="xint" value="0"/>
            <entry key="111" type="xint" value="1"/>
            <entry key="112" type="xint" value="2"/>
            <entry key="113" type="xint" value="3"/>
            <entry key="114" type="xint" value="4"/>
            <entry key="115" type="xint" value="5"/>
            <entry key="116" type="xint" value="6"/>
            <entry key="117" type="xint" value="7"/>
            <entry key="118" type="xint" value="8"/>
            <entry key="119" type="xint" value="9"/>
            <entry key="120" type="xint" value="0"/>
            <entry key="121" type="xint" value="1"/>
            <entry key="122" type="xint" value="2"/>
            <entry key="123" type="xint" value="3"/>
            <entry key="124" type="xint" value="4"/>
            <entry key="125" type="xint" value="5"/>
            <entry key="126" type="xint" value="6"/>
            <entry key="127" type="xint" value="7"/>
            <entry key="128" type="xint" value="8"/>
            <entry key="129" type="xint" value="9"/>
            <entry key="130" type="xint" value="0"/>
            <entry key="131" type="xint" value="1"/>
            <entry key="132" type="xint" value="2"/>
            <entry key="133" type="xint" value="3"/>
            <entry key="134" type="xint" value="4"/>
            <entry key="135" type="xint" value="5"/>
            <entry key="136" type="xint" value="6"/>
            <entry key="137" type="xint" value="7"/>
            <entry key="138" type="xint" value="8"/>
            <entry key="139" type="xint" value="9"/>
            <entry key="140" type="xint" value="0"/>
            <entry key="141" type="xint" value="1"/>
            <entry key="142" type="xint" value="2"/>
            <entry key="143" type="xint" value="3"/>
            <entry key="144" type="xint" value="4"/>
            <entry key="145" type="xint" value="5"/>
            <entry key="146" type="xint" value="6"/>
            <entry key="147" type="xint" value="7"/>
            <entry key="148" type="xint" value="8"/>
            <entry key="149" type="xint" value="9"/>
            <entry key="150" type="xint" value="0"/>
            <entry key="151" type="xint" value="1"/>
            <entry key="152" type="xint" value="2"/>
            <entry key="153" type="xint" value="3"/>
            <entry key="154" type="xint" value="4"/>
            <entry key="155" type="xint" value="5"/>
            <entry key="156" type="xint" value="6"/>
            <entry key="157" type="xint" value="7"/>
            <entry key="158" type="xint" value="8"/>
            <entry key="159" type="xint" value="9"/>
        </config>
        <config key="values">
            <entry key="array-size" type="xint" value="160"/>
            <entry key="0" type="xstring" value="Alder"/>
            <entry key="1" type="xstring" value="3"/>
            <entry key="2" type="xstring" value="77.1720553781538"/>
            <entry key="3" type="xstring" value="8.49577727868242"/>
            <entry key="4" type="xstring" value="61"/>
            <entry key="5" type="xstring" value="94"/>
            <entry key="6" type="xstring" value="78"/>
            <entry key="7" type="xstring" value="1.0107285547571483"/>
            <entry key="8" type="xstring" value="0.5687115351139052"/>
            <entry key="9" type="xstring" value="0.47774284442312726"/>
            <entry key="10" type="xstring" value="Birch"/>
            <entry key="11" type="xstring" value="3"/>
            <entry key="12" type="xstring" value="6.063767567553773"/>
            <entry key="13" type="xstring" value="2.303353248014201"/>
            <entry key="14" type="xstring" value="2"/>
            <entry key="15" type="xstring" value="11"/>
            <entry key="16" type="xstring" value="9"/>
            <entry key="17" type="xstring" value="1.484225755643657"/>
            <entry key="18" type="xstring" value="0.9255041405458707"/>
            <entry key="19" type="xstring" value="0.14520577503001006"/>
            <entry key="20" type="xstring" value="Cedar"/>
            <entry key="21" type="xstring" value="3"/>
            <entry key="22" type="xstring" value="118.40402574769004"/>
            <entry key="23" type="xstring" value="10.386621167666455"/>
            <entry key="24" type="xstring" value="98"/>
            <entry key="25" type="xstring" value="139"/>
            <entry key="26" type="xstring" value="111"/>
            <entry key="27" type="xstring" value="0.9374681249143719"/>
            <entry key="28" type="xstring" value="0.2553920716563333"/>
            <entry key="29" type="xstring" value="0.7750713723878444"/>
            <entry key="30" type="xstring" value="Elm"/>
            <entry key="31" type="xstring" value="3"/>
            <entry key="32" type="xstring" value="4.478753046027407"/>
            <entry key="33" type="xstring" value="2.020758893251769"/>
            <entry key="34" type="xstring" value="1"/>
            <entry key="35" type="xstring" value="9"/>
            <entry key="36" type="xstring" value="5"/>
            <entry key="37" type="xstring" value="1.1163821600824657"/>
            <entry key="38" type="xstring" value="0.7112818596763324"/>
            <entry key="39" type="xstring" value="0.4676636261118039"/>
            <entry key="40" type="xstring" value="Fir"/>
            <entry key="41" type="xstring" value="3"/>
            <entry key="42" type="xstring" value="4.179695495130373"/>
            <entry key="43" type="xstring" value="1.9724875705372336"/>
            <entry key="44" type="xstring" value="1"/>
            <entry key="45" type="xstring" value="8"/>
            <entry key="46" type="xstring" value="5"/>
            <entry key="47" type="xstring" value="1.1962593939738762"/>
            <entry key="48" type="xstring" value="0.7617371227529931"/>
            <entry key="49" type="xstring" value="0.4070074591614782"/>
            <entry key="50" type="xstring" value="Hazel"/>
            <entry key="51" type="xstring" value="3"/>
            <entry key="52" type="xstring" value="18.230829053447863"/>
            <entry key="53" type="xstring" value="4.0723981191951495"/>
            <entry key="54" type="xstring" value="11"/>
            <entry key="55" type="xstring" value="27"/>
            <entry key="56" type="xstring" value="16"/>
            <entry key="57" type="xstring" value="0.8776342509214652"/>
            <entry key="58" type="xstring" value="0.3458579071869754"/>
            <entry key="59" type="xstring" value="0.742691609410561"/>
            <entry key="60" type="xstring" value="Holly"/>
            <entry key="61" type="xstring" value="3"/>
            <entry key="62" type="xstring" value="22.329553706537542"/>
            <entry key="63" type="xstring" value="4.528930922426254"/>
            <entry key="64" type="xstring" value="14"/>
            <entry key="65" type="xstring" value="32"/>
            <entry key="66" type="xstring" value="17"/>
            <entry key="67" type="xstring" value="0.7613228738657154"/>
            <entry key="68" type="xstring" value="0.14166058489931516"/>
            <entry key="69" type="xstring" value="0.9053487530054967"/>
            <entry key="70" type="xstring" value="Larch"/>
            <entry key="71" type="xstring" value="3"/>
            <entry key="72" type="xstring" value="19.087462528834322"/>
            <entry key="73" type="xstring" value="4.203142662708407"/>
            <entry key="74" type="xstring" value="11"/>
            <entry key="75" type="xstring" value="28"/>
            <entry key="76" type="xstring" value="18"/>
            <entry key="77" type="xstring" value="0.9430273915565489"/>
            <entry key="78" type="xstring" value="0.45787161747489213"/>
            <entry key="79" type="xstring" value="0.6359942239321965"/>
            <entry key="80" type="xstring" value="Linden"/>
            <entry key="81" type="xstring" value="3"/>
            <entry key="82" type="xstring" value="71.46260918672158"/>
            <entry key="83" type="xstring" value="8.243442816024796"/>
            <entry key="84" type="xstring" value="56"/>
            <entry key="85" type="xstring" value="88"/>
            <entry key="86" type="xstring" value="67"/>
            <entry key="87" type="xstring" value="0.9375532290591095"/>
            <entry key="88" type="xstring" value="0.32048182222949567"/>
            <entry key="89" type="xstring" value="0.7224567153158152"/>
            <entry key="90" type="xstring" value="Maple"/>
            <entry key="91" type="xstring" value="3"/>
            <entry key="92" type="xstring" value="19.51234580600795"/>
            <entry key="93" type="xstring" value="4.143955789716938"/>
            <entry key="94" type="xstring" value="12"/>
            <entry key="95" type="xstring" value="28"/>
            <entry key="96" type="xstring" value="36"/>
            <entry key="97" type="xstring" value="1.8449857519906918"/>
            <entry key="98" type="xstring" value="0.9999073608250012"/>
            <entry key="99" type="xstring" value="0.00020262740319463372"/>
            <entry key="100" type="xstring" value="Oak"/>
            <entry key="101" type="xstring" value="3"/>
            <entry key="102" type="xstring" value="12.177551015602303"/>
            <entry key="103" type="xstring" value="3.300507863223896"/>
            <entry key="104" type="xstring" value="6"/>
            <entry key="105" type="xstring" value="19"/>
            <entry key="106" type="xstring" value="16"/>
            <entry key="107" type="xstring" value="1.3138930791174879"/>
            <entry key="108" type="xstring" value="0.9010466669016681"/>
            <entry key="109" type="xstring" value="0.1565302702052404"/>
            <entry key="110" type="xstring" value="Pine"/>
            <entry key="111" type="xstring" value="3"/>
            <entry key="112" type="xstring" value="7.356729538347832"/>
            <entry key="113" type="xstring" value="2.5745338320537456"/>
            <entry key="114" type="xstring" value="3"/>
            <entry key="115" type="xstring" value="13"/>
            <entry key="116" type="xstring" value="9"/>
            <entry key="117" type="xstring" value="1.2233696988704592"/>
            <entry key="118" type="xstring" value="0.802595984808692"/>
            <entry key="119" type="xstring" value="0.3132893031519701"/>
            <entry key="120" type="xstring" value="Poplar"/>
            <entry key="121" type="xstring" value="3"/>
            <entry key="122" type="xstring" value="55.5320718025051"/>
            <entry key="123" type="xstring" value="7.226133704269218"/>
            <entry key="124" type="xstring" value="42"/>
            <entry key="125" type="xstring" value="70"/>
            <entry key="126" type="xstring" value="67"/>
            <entry key="127" type="xstring" value="1.2065100008924494"/>
            <entry key="128" type="xstring" value="0.9478415947544955"/>
            <entry key="129" type="xstring" value="0.0675932423858865"/>
            <entry key="130" type="xstring" value="Rowan"/>
            <entry key="131" type="xstring" value="3"/>
            <entry key="132" type="xstring" value="15.982747001065368"/>
            <entry key="133" type="xstring" value="3.7239857661511704"/>
            <entry key="134" type="xstring" value="9"/>
            <entry key="135" type="xstring" value="24"/>
            <entry key="136" type="xstring" value="15"/>
            <entry key="137" type="xstring" value="0.9385120091683951"/>
            <entry key="138" type="xstring" value="0.46162933649551363"/>
            <entry key="139" type="xstring" value="0.6440695062941536"/>
            <entry key="140" type="xstring" value="Spruce"/>
            <entry key="141" type="xstring" value="3"/>
            <entry key="142" type="xstring" value="36.555732526515"/>
            <entry key="143" type="xstring" value="5.876563393635336"/>
            <entry key="144" type="xstring" value="25"/>
            <entry key="145" type="xstring" value="48"/>
            <entry key="146" type="xstring" value="39"/>
            <entry key="147" type="xstring" value="1.0668641360616176"/>
            <entry key="148" type="xstring" value="0.698506226251016"/>
            <entry key="149" type="xstring" value="0.36184935672031365"/>
            <entry key="150" type="xstring" value="Willow"/>
            <entry key="151" type="xstring" value="3"/>
            <entry key="152" type="xstring" value="96.69342622441584"/>
            <entry key="153" type="xstring" value="9.434154954795169"/>
            <entry key="154" type="xstring" value="79"/>
            <entry key="155" type="xstring" value="116"/>
            <entry key="156" type="xstring" value="105"/>
            <entry key="157" type="xstring" value="1.0859062927018992"/>
            <entry key="158" type="xstring" value="0.8252647305336308"/>
            <entry key="159" type="xstring" value="0.20262948414769405"/>
        </config>
        <entry key="rowIdPrefix" type="xstring" value="Row"/>
        <entry key="rowIdSuffix" type="xstring" value=""/>
        <entry key="rowIdStartValue" type="xint" value="0"/>
        <entry key="highlightOutputTable" type="xboolean" value="false"/>
        <config key="columnProperties">
            <config key="0">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Hospital"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.StringCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="1">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Rows"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.LongCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="2">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Prediction"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.DoubleCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="3">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Prediction SD"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.DoubleCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="4">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Lower"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.LongCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="5">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Upper"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.LongCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="6">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Observed"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.LongCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="7">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="Observed / Predicted"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.DoubleCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="8">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="P(At Most)"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.DoubleCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
            <config key="9">
                <entry key="UserSetValues" type="xboolean" value="false"/>
                <entry key="MissValuePattern" type="xstring" value=""/>
                <entry key="FormatParameter" type="xstring" isnull="true" value=""/>
                <entry key="ReadPossValsFromFile" type="xboolean" value="false"/>
                <entry key="SkipThisColumn" type="xboolean" value="false"/>
                <entry key="ColumnName" type="xstring" value="P(At Least)"/>
                <config key="ColumnClass">
                    <entry key="cell_class" type="xstring" value="org.knime.core.data.def.DoubleCell"/>
                    <entry key="is_null" type="xboolean" value="false"/>
                </config>
            </config>
        </config>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Exact convolutions"/>
        <entry key="contentType" type="xstring" value="text/plain"/>
        <entry key="bgcolor" type="xint" value="16777215"/>
        <entry key="x-coordinate" type="xint" value="0"/>
        <entry key="y-coordinate" type="xint" value="0"/>
        <entry key="width" type="xint" value="0"/>
        <entry key="height" type="xint" value="0"/>
        <entry key="alignment" type="xstring" value="CENTER"/>
        <entry key="borderSize" type="xint" value="0"/>
        <entry key="borderColor" type="xint" value="0"/>
        <entry key="defFontSize" type="xint" value="-1"/>
        <entry key="annotation-version" type="xint" value="20230412"/>
        <config key="styles"/>
    </config>
    <entry key="customDescription" type="xstring" isnull="true" value=""/>
    <entry key="state" type="xstring" value="CONFIGURED"/>
    <entry key="factory" type="xstring" value="org.knime.base.node.io.tablecreator.TableCreator2NodeFactory"/>
    <entry key="node-name" type="xstring" value="Table Creator"/>
    <entry key="node-bundle-name" type="xstring" value="KNIME Base Nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.knime.base"/>
    <entry key="node-bundle-vendor" type="xstring" value="KNIME AG, Zurich, Switzerland"/>
    <entry key="node-bundle-version" type="xstring" value="5.8.0"/>
    <entry key="node-feature-name" type="xstring" value="KNIME Base nodes"/>
    <entry key="node-feature-symbolic-name" type="xstring" value="org.knime.features.base.feature.group"/>
    <entry key="node-feature-vendor" type="xstring" value="local source build"/>
    <entry key="node-feature-version" type="xstring" value="5.8.0"/>
    <config key="factory_settings"/>
    <entry key="name" type="xstring" value="Table Creator"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports">
        <config key="port_1">
            <entry key="index" type="xint" value="1"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
    </config>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>

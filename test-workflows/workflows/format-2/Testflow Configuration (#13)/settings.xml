<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <entry key="owner" type="xstring" value="Bayes Nodes"/>
        <config key="requiredLogErrors">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <config key="requiredLogWarnings">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <config key="requiredLogInfos">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <config key="optionalLogMessages">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <config key="failingNodes">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <config key="requiredNodeWarnings">
            <entry key="count" type="xint" value="3"/>
            <entry key="nodeID_2" type="xstring" value="11"/>
            <entry key="message_2" type="xstring" value="_!_.*_!_extrapolated for 4 rows_!_.*_!_"/>
            <entry key="nodeID_0" type="xstring" value="10"/>
            <entry key="message_0" type="xstring" value="_!_.*_!_Kept Rows_!_.*_!_"/>
            <entry key="nodeID_1" type="xstring" value="12"/>
            <entry key="message_1" type="xstring" value="_!_.*_!_Kept Rows_!_.*_!_"/>
        </config>
        <config key="requiredNodeErrors">
            <entry key="count" type="xint" value="0"/>
        </config>
        <entry key="timeout" type="xint" value="300"/>
        <entry key="maxHilitedRows" type="xint" value="2500"/>
        <config key="usedJanitors">
            <entry key="array-size" type="xint" value="0"/>
        </config>
        <entry key="streamingTest" type="xboolean" value="false"/>
        <entry key="testNodesInComponents" type="xboolean" value="false"/>
        <entry key="requiredLoadVersion" type="xstring" value="&lt;future&gt;"/>
        <config key="supportedTableBackends">
            <entry key="array-size" type="xint" value="2"/>
            <entry key="0" type="xstring" value="org.knime.core.data.container.BufferedTableBackend"/>
            <entry key="1" type="xstring" value="org.knime.core.data.columnar.ColumnarTableBackend"/>
        </config>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Expects the warning"/>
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
    <entry key="factory" type="xstring" value="org.knime.testing.node.config.TestConfigNodeFactory"/>
    <entry key="node-name" type="xstring" value="Testflow Configuration"/>
    <entry key="node-bundle-name" type="xstring" value="Test-Node extension for KNIME Workbench"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.knime.testing"/>
    <entry key="node-bundle-vendor" type="xstring" value="KNIME AG, Zurich, Switzerland"/>
    <entry key="node-bundle-version" type="xstring" value="5.8.0.v202601220000"/>
    <entry key="node-feature-name" type="xstring" value="KNIME Testing Framework UI"/>
    <entry key="node-feature-symbolic-name" type="xstring" value="org.knime.features.testing.application.feature.group"/>
    <entry key="node-feature-vendor" type="xstring" value="local source build"/>
    <entry key="node-feature-version" type="xstring" value="5.8.0.v202601220000"/>
    <config key="factory_settings"/>
    <entry key="name" type="xstring" value="Testflow Configuration"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports"/>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>

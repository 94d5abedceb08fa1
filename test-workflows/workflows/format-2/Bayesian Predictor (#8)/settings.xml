<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <entry key="level" type="xdouble" value="0.95"/>
        <entry key="onMissing" type="xstring" value="SKIP"/>
        <entry key="exposureColumn" type="xstring" value="&lt;none&gt;"/>
        <entry key="weightColumn" type="xstring" value="&lt;none&gt;"/>
        <entry key="observedColumn" type="xstring" value="&lt;none&gt;"/>
        <entry key="useQuantile" type="xboolean" value="false"/>
        <entry key="quantile" type="xdouble" value="0.95"/>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Saved in format 2"/>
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
    <entry key="state" type="xstring" value="EXECUTED"/>
    <config key="nodecontainer_message">
        <entry key="type" type="xstring" value="WARNING"/>
        <entry key="message" type="xstring" value="The model is extrapolated for 4 rows: see the column 'Extrapolated'. That is normal for a forecast, and assumes that the pattern goes on."/>
    </config>
    <entry key="factory" type="xstring" value="org.bayesnodes.knime.PredictorNodeFactory"/>
    <entry key="node-name" type="xstring" value="Bayesian Predictor"/>
    <entry key="node-bundle-name" type="xstring" value="Bayes Nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.bayesnodes.plugin"/>
    <entry key="node-bundle-vendor" type="xstring" value="Bayes Nodes"/>
    <entry key="node-bundle-version" type="xstring" value="1.1.0.202701021613"/>
    <entry key="node-feature-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-symbolic-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-vendor" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-version" type="xstring" value="0.0.0"/>
    <config key="factory_settings"/>
    <config key="node_creation_config">
        <config key="Posterior"/>
        <config key="Rows"/>
        <config key="Predictions"/>
    </config>
    <entry key="name" type="xstring" value="Bayesian Predictor"/>
    <entry key="hasContent" type="xboolean" value="true"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports">
        <config key="port_1">
            <entry key="index" type="xint" value="1"/>
            <entry key="port_spec_class" type="xstring" value="org.knime.core.data.DataTableSpec"/>
            <entry key="port_object_class" type="xstring" value="org.knime.core.node.BufferedDataTable"/>
            <entry key="port_object_summary" type="xstring" value="Rows: 4, Cols: 11"/>
            <entry key="port_dir_location" type="xstring" value="port_1"/>
        </config>
    </config>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" value="1e81e998-94de-4889-ba00-4631bf5d8cca"/>
    </config>
</config>

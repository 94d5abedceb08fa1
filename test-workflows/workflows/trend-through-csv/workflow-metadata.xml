<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.537Z</last-modified>
    <description>A trend continued from a CSV file

The years to 2010 are fitted with the default settings, and the posterior is written to a CSV file. The later years continue from that file, without the earlier rows.

The forecast is the same as from all years at once. The data is a known curve plus noise with SD 0.5, and the forecast is within 0.5 of that curve.</description>
</workflow-metadata>
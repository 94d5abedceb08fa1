<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:26.720Z</last-modified>
    <description>Rates from counts summed where they live

A group's posterior depends only on its total count and total exposure. Sum both with GroupBy, or with DB GroupBy or Spark GroupBy, and only one row per group reaches the node.

The rates and intervals are those of the single rows. Rows, Log Evidence and Dispersion describe the sums instead.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:26.720Z</last-modified>
    <description>Rates from counts summed where they live

Sum the count and the exposure with GroupBy, DB GroupBy or Spark GroupBy, and only a few rows per group reach the node.

Sum per group and per period, so that each group keeps 30 sums or more. Their scatter gives the dispersion of these simulated, lumpy counts, which one sum per group would hide.</description>
</workflow-metadata>
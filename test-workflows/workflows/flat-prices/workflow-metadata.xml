<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A price from a size and a category

Simulated prices of flats, in thousands, by size and district. Nothing is set but the columns. The learner finds that the district multiplies the price and that dear flats scatter more, so it works on the log scale. Its Coefficients compare each district with the commonest.

The Predictor prices four flats. Its intervals are wider for the dear ones, and never reach below zero.</description>
</workflow-metadata>
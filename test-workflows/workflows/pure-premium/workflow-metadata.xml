<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A tariff from frequency times severity

Simulated policy-years, claims and their average cost by the driver's age, the region and the vehicle. One node learns how often claims happen, and another what one costs, weighted by the number of claims. Neither looks for interactions, so each gives a table of rating factors.

Predictive Totals multiplies each quote's claims by their predicted cost. Its Prediction is the pure premium for a year. Its interval takes that cost as known.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A tariff from three rating factors

Simulated claims and policy-years by the driver's age, the region and the vehicle. One node learns all three effects at once: a curve for the age, and a ratio for each level against the commonest. See its Coefficients and its picture.

The ratios and their intervals agree with a maximum-likelihood Poisson fit that is told the age's true shape, and the quoted rates are close to the true ones.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:18.426Z</last-modified>
    <description>An event rate from five counts

The counts 2, 3, 0, 4, 1 turn the prior Gamma(15, 2) into the posterior Gamma(25, 7), with mean 3.5714 and variance 0.5102. The second parameter is a rate, not a scale.

Predictive Grid gives the probability of each value of the next count. The last port of both nodes is a picture.</description>
</workflow-metadata>
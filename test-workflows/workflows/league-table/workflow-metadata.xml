<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.155Z</last-modified>
    <description>A risk-adjusted league table

Which hospitals have more deaths than their patients' risks explain? Last year's national figures give each risk class its share of deaths. The data is simulated.

Predictive Totals sums each hospital's expected deaths, and compares the observed ones with them. Its Plot is a funnel: chance moves a small hospital further than a large one, so look at those outside their interval, and not at the rank.</description>
</workflow-metadata>
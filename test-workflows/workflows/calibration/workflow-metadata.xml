<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A calibration curve per instrument

Each instrument gets a quadratic through its standards. High concentrations are noisier, so they have less weight. The flat prior gives the weighted least-squares curve and the classical intervals.

The Predictor gives the signal to expect for new samples. Extrapolated is true outside an instrument's own standards: 60 is beyond those of A, but within those of B.</description>
</workflow-metadata>
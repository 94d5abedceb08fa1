<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>From readings to concentrations

Each plate gets a quadratic through its simulated standards, and Inverse Prediction reads each sample off the curve of its plate.

S1 and S2 have the same reading, but that of S2 is the mean of three, so its interval is narrower. The interval of S4 includes 0, so it cannot be told from a blank. S6 lies above the highest standard, and is flagged as Extrapolated.</description>
</workflow-metadata>
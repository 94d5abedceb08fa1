<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A backtest of two models

A line and a parabola are fitted to 60 simulated days of electric load against temperature, and checked on 30 days that neither has seen.

Both cover most of the new days, the line only because its intervals are wide. The parabola has the higher Mean Log Density and the lower RMSE, so it predicts better. The control charts show where the line goes wrong.</description>
</workflow-metadata>
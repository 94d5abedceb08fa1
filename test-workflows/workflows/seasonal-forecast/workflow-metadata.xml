<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A seasonal forecast from a date column

Three years of simulated daily sales. The learner is given the date and the seasons year and week, and finds the trend and both patterns. Its Shape column says what it found, and the trend's coefficient is per day.

The Predictor forecasts days in the next quarter.</description>
</workflow-metadata>
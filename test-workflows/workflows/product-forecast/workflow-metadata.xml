<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.155Z</last-modified>
    <description>A forecast for every product

Half a year of a bakery's simulated daily sales, as date, product and sales. The learner is told only these columns. It finds each product's trend and weekly pattern, and names them in Shape.

Predictive Grid lists each product's next 28 days and draws the forecast. Its Bands table goes on to Predictive Totals, which gives each product's total for the four weeks with an interval.</description>
</workflow-metadata>
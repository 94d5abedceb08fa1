<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.155Z</last-modified>
    <description>Stock for a lead time

One warehouse supplies two shops. Four weeks of sales give each shop's daily rate, and the second table lists the weeks until each product's next delivery.

Predictive Totals sums them by product. Its Quantile is the stock that lasts with 95% probability. It allows for the doubt about each rate, which all the weeks share.</description>
</workflow-metadata>
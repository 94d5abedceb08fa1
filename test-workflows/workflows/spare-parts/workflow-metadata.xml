<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.155Z</last-modified>
    <description>Stock levels for spare parts

A simulated year of orders gives each part's daily demand. Orders are lumpy, and the Dispersion Used allows for that. The Predictor's Quantile is the stock that covers the demand over the part's lead time with 95% probability.

The log has no row for a quiet day, so the learner fills those in. Concatenating the parts list adds the part that nobody has asked for.</description>
</workflow-metadata>
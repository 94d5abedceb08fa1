<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.155Z</last-modified>
    <description>Stock levels for spare parts

Each part's demand so far gives its weekly rate. The Predictor's Quantile is the stock that covers the demand over the part's lead time with 95% probability.

A part that nobody has asked for is not in the demand log. Concatenating the parts list gives it a demand of 0 over its weeks in service, and the learned prior gives it a rate above 0.</description>
</workflow-metadata>
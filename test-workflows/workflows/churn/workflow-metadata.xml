<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>Who will leave?

Simulated customers, with their months of custom, their fee and their contract. The learner finds each effect on the odds of leaving: see its Coefficients and its picture.

For later customers, Predictor adds Probability, which a ROC Curve takes, and Predicted Outcome, which the Scorer compares with what happened. Predictive Check gives the log loss, and draws the calibration.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>A test of revenue per visitor

Two pages were shown for two weeks, in simulated data. The new one earns 25% more. It got half the traffic only in the second week, when sales were slow, so its plain mean hides that.

Without predictors, the regression gives the mean of each page. Since it has the time column, Compare Groups compares the pages day by day, and finds the gain.</description>
</workflow-metadata>
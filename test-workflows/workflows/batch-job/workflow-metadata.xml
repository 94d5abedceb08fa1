<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:20.919Z</last-modified>
    <description>A job for the batch application

Reads counts.csv and points.csv from the data area, runs both learners and Predictive Grid, and writes their tables to the folder out there.

The workflow variables prior-shape, prior-rate and prior-variance set the priors. On the command line: -workflow.variable=prior-shape,15,double</description>
</workflow-metadata>
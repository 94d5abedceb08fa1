<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>An A/B test of conversions

Two pages were shown for two weeks, in simulated data. With a row for each day, the learner would notice if conversions varied more than chance explains, and widen its intervals.

Compare Groups gives the ratio of the two conversion rates with its interval, the probability that each page is the better one, and what choosing it is expected to cost.</description>
</workflow-metadata>
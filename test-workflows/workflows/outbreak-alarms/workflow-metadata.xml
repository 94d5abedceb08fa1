<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>Alarms for a series with weekdays and a season

Simulated daily cases in ten wards. The first 17 months are learned, with a weekly and a yearly season. Then each pass of the loop is one night: read the posterior, score the night's counts, update, and write it back. A count with P(At Least) below 0.01 raises an alarm.

An outbreak is planted in ward C on three of the 30 nights. All three raise an alarm, and so do about 1% of the other 297 counts. This workflow erases its history on every run. The pattern to schedule is nightly-job.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:23.842Z</last-modified>
    <description>A count posterior stored as CSV

The first week is fitted and written to a CSV file. The second week continues from that file, and the result is that of both weeks at once.

The CSV Reader guesses the column types, so the dates come back as text, and the store numbers and other whole numbers as integers. The node matches them by value.</description>
</workflow-metadata>
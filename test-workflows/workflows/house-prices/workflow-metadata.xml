<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:24.078Z</last-modified>
    <description>House prices from a table with gaps

Simulated sales, in thousands. The plot is often unknown, and so is the year. A blank garage means that there is none, and districts are numbered, so the learner is told that they are categories. Fewer than half of the rows are complete, and it learns from all.

Houses with gaps are priced too, with wider intervals. The contributions say how each price comes about.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.509Z</last-modified>
    <description>A nightly job to schedule

Scores tonight's counts against the stored posterior, then adds them to it. A small P(At Least) in scores.csv marks a site with unusually many failures. A site without history gets no score yet.

posterior.table starts as an empty table, which means no history. The red connections order the writers, so that nothing is written after a failed read or a night fed twice, and the posterior is written last.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:21.738Z</last-modified>
    <description>Claim frequency per segment

Claims and policy-years give each segment a rate (Mean), a 95% interval (Lower, Upper) and a credibility weight (Credibility).

The prior is learned from all segments together. A small segment is pulled towards the portfolio's rate, and a large one keeps its own. The picture shows the raw and the shrunk rates side by side.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:22.863Z</last-modified>
    <description>Five nights of monitoring, replayed

Each pass of the loop is one night: read the posterior from its file, score the night's counts, update, and write it back. The simulated failures of each machine come in clusters, and the scores allow for that. The first night has no history, sites come and go, the third night is empty, and one machine in North has a bad fifth night (see P(At Least)).

Then the fifth night is fed again, and is refused. This workflow erases its history on every run. The one to schedule is nightly-job.</description>
</workflow-metadata>
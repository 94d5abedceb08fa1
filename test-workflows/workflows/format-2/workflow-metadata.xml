<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:27.015Z</last-modified>
    <description>Format version 2, saved while executed

Two automatic curves, whose rows were thinned, were executed and saved in format version 2. The nodes to their right predict from them and continue them. Every later version must open this workflow and run it.

Do not reset it or save it again. A new format gets a new workflow beside this one.</description>
</workflow-metadata>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:26.329Z</last-modified>
    <description>Curves from partitions fitted apart

Each partition can be fitted on another machine, with the same settings. Only the small posterior tables need to travel.

Concatenate the posteriors and give them to one more node as its previous posterior. The coefficients are as if all rows had been fitted together, although the partitions cover different ranges of x.</description>
</workflow-metadata>
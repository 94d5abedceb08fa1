<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:25.164Z</last-modified>
    <description>Six heat maps of one sine

Each row fits a polynomial of degree 9 with the manual prior. The last port of its Predictive Grid is the heat map: the density of a new observation, with the points on top.

The band widens where there are no points, narrows with the noise variance, and follows the noise when the prior variance is huge. The pictures are drawn at full resolution, however few steps the tables have.</description>
</workflow-metadata>
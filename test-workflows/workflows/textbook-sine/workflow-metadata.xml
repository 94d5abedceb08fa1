<?xml version="1.0" encoding="UTF-8"?>
<workflow-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-02T05:09:20.123Z</last-modified>
    <description>A curve through ten noisy points

Ten noisy points of a sine get a polynomial of degree 9, with noise variance 0.2 and prior variance 1000. Least squares would pass through every point; the prior keeps the curve smooth.

Predictive Grid gives the density of a new observation at each x and y. Its picture is the heat map, with the points on top.</description>
</workflow-metadata>
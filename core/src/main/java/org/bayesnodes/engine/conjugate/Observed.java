package org.bayesnodes.engine.conjugate;

/**
 * A group's totals, scaled so that they vary as they would by chance alone. The count need not be
 * whole.
 *
 * @param dispersion the D by which they were divided
 */
public record Observed(double count, double size, double dispersion) {}

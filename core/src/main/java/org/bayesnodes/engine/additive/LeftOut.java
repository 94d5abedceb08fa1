package org.bayesnodes.engine.additive;

/**
 * A row beside what the other rows say of it.
 *
 * @param count how much it counts, with a mean of 1
 * @param mean the curve without it
 * @param variance that curve's variance
 * @param score its pull on the curve
 */
@SuppressWarnings("ArrayRecordComponent") // It is only passed on.
record LeftOut(
    double[] x,
    double y,
    double weight,
    double count,
    double mean,
    double variance,
    double score) {}

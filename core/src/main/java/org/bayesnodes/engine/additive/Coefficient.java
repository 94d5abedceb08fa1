package org.bayesnodes.engine.additive;

import org.bayesnodes.math.distribution.Distribution;

/**
 * One readable number of a fit.
 *
 * @param term "Intercept", a predictor's name, "x^2", or "colour = red"
 * @param variable the predictor's position, or −1 for the intercept
 * @param level the level that is compared with the baseline, or "" for what is no category
 * @param baseline the category's commonest level or, of two levels, the first; otherwise ""
 */
public record Coefficient(
    String term, int variable, String level, String baseline, Distribution distribution) {}

package org.bayesnodes.engine.fit;

import org.bayesnodes.math.distribution.Distribution;
import org.jspecify.annotations.Nullable;

/**
 * One readable row of a fit.
 *
 * @param term such as "Intercept", "x", "x^2", "colour = red" or "a × b"
 * @param variable the predictor's position; −1 for the intercept and for what has no number
 * @param power 0 for the intercept, 1 for a slope or a step, and more for a polynomial's; else −1
 * @param level for a category, the level that is compared with the {@code baseline}
 * @param onLink on the scale on which effects add up; null where the part has no one number
 * @param onMean the same for the mean of y, for a row of size 1
 * @param importance its part's share of the variation that the model explains; NaN for none
 */
public record Coefficient(
    String term,
    int variable,
    int power,
    @Nullable String level,
    @Nullable String baseline,
    @Nullable Distribution onLink,
    @Nullable Distribution onMean,
    double importance) {}

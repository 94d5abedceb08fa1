package org.bayesnodes.engine.conjugate;

import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a learner of any {@link Family}.
 *
 * @param threshold a value, to get the probability that a group's parameter is above it
 * @param success the outcome that counts, where the user has named one
 */
public record ConjugateSettings(
    Variables variables,
    PriorChoice prior,
    DispersionChoice dispersion,
    @Nullable Double threshold,
    EmptyDays days,
    @Nullable String success) {}

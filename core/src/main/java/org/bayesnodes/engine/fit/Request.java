package org.bayesnodes.engine.fit;

import java.util.List;
import java.util.Map;
import org.bayesnodes.engine.term.Variable;

/**
 * What is asked of a regression.
 *
 * @param variables the predictors and then any time column, with straight warps
 * @param predictors how many of those are predictors
 * @param seasons the named ones: day, week, month, year or a period
 * @param findsSeasons whether the calendar's seasons are tried unasked
 * @param trend whether a series has a trend, and not only seasons
 * @param fades whether a half-life weighs the rows
 * @param baselines by predictor, the level that the others are compared with, where it was chosen
 */
public record Request(
    List<Variable> variables,
    int predictors,
    List<String> seasons,
    boolean findsSeasons,
    boolean interactions,
    boolean trend,
    boolean fades,
    Map<String, String> baselines) {}

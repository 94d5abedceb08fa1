package org.bayesnodes.engine.fit;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bayesnodes.engine.sample.Observations;

/**
 * All that comes of fitting a group.
 *
 * @param covariance between two coefficients of a power of 0 or more, on the mean, by their
 *     positions
 * @param shape the terms in words, and {@code noise} the noise
 * @param formula the terms in symbols, on the link's scale
 * @param degree the highest, if the curve is a polynomial in every number; else −1
 * @param noiseSd that of a row of weight 1, as a root mean square over the rows
 * @param refinement the probability of the likelihood's refinement, such as lumpy counts
 * @param setAside the gross errors, which {@code noiseSd} and {@code r2} leave out
 */
public record Findings(
    Curve curve,
    List<Coefficient> coefficients,
    ToDoubleBiFunction<Integer, Integer> covariance,
    String shape,
    String noise,
    String formula,
    int degree,
    double noiseSd,
    double r2,
    double refinement,
    Observations rows,
    BitSet setAside) {

  /** The terms, anything else there is to say, and the noise, as one sentence without its stop. */
  public String words(String between) {
    String all =
        Stream.of(shape, between, noise)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    return Character.toUpperCase(all.charAt(0)) + all.substring(1);
  }
}

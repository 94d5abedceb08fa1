package org.bayesnodes.engine.curves;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Gap;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Variable;

/**
 * A curve in which only some factors vary. The other predictors are typical, and the other seasons
 * are averaged out. It serves one thread.
 */
final class CurveSection {
  private static final int ROWS = 300;

  private final Curve.Cursor cursor;
  private final Likelihood likelihood;
  private final double[] typical;
  private final List<Part.Factor> factors;

  /** The parts that stay: those without a season, and those of the seasons that vary. */
  private final Predicate<Part> steady =
      part -> part.factors().stream().noneMatch(CurveSection::isSeason);

  private final Predicate<Part> seasonal;
  private final double offset;

  CurveSection(Findings found, List<Part.Factor> factors) {
    Curve curve = found.curve();
    cursor = curve.cursor();
    likelihood = curve.likelihood();
    typical = curve.variables().stream().mapToDouble(Variable::typical).toArray();
    this.factors = factors;
    seasonal =
        steady
            .negate()
            .and(
                part -> part.factors().stream().allMatch(f -> !isSeason(f) || factors.contains(f)));
    offset = curve.parts().stream().allMatch(steady.or(seasonal)) ? 0 : offset(found.rows());
  }

  static boolean isSeason(Part.Factor factor) {
    return !factor.season().isEmpty() && !factor.season().equals(Gap.NAME);
  }

  /** What the seasons that are left out add on average: with it, the rows keep their total. */
  private double offset(Observations all) {
    Observations rows = all.drawn(ROWS);
    double[] etas = new double[rows.length()];
    double total = 0;
    for (int i = 0; i < etas.length; i++) {
      double[] x = Arrays.copyOf(rows.row(i), typical.length);
      etas[i] = cursor.only(steady.or(seasonal), x, 1, false).eta();
      total += rows.count()[i] * likelihood.mean(cursor.only(part -> true, x, 1, false).eta(), 1);
    }
    double found = 0;
    for (int round = 0; round < 20; round++) {
      double gap = total;
      double slope = Double.MIN_NORMAL;
      for (int i = 0; i < etas.length; i++) {
        gap -= rows.count()[i] * likelihood.mean(etas[i] + found, 1);
        slope += rows.count()[i] * likelihood.slope(etas[i] + found, 1);
      }
      found += Math.max(-1, Math.min(1, gap / slope));
    }
    return found;
  }

  /**
   * What is expected at a place on each factor's axis. A season's band leaves out the uncertainty
   * of the level about which it swings.
   */
  Expectation at(List<FactorAxis> axes, double[] places, double size, boolean uncertain) {
    double[] held = typical.clone();
    double[] moved = typical.clone();
    boolean seasons = false;
    // The first factor is the quickest season, and moves within the period of the second.
    for (int k = factors.size() - 1; k >= 0; k--) {
      int j = factors.get(k).variable();
      moved[j] = axes.get(k).meant().applyAsDouble(places[k], moved[j]);
      held[j] = isSeason(factors.get(k)) ? held[j] : moved[j];
      seasons |= isSeason(factors.get(k));
    }
    Expectation level = cursor.only(steady, held, size, uncertain && !seasons);
    Expectation swing = seasons ? cursor.only(seasonal, moved, size, uncertain) : level;
    return new Expectation(
        level.eta() + offset + (seasons ? swing.eta() : 0),
        swing.variance(),
        swing.scatter(),
        swing.spread(),
        size,
        swing.dispersion(),
        swing.standard());
  }
}

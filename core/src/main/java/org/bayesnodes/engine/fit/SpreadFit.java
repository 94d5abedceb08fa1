package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Gap;
import org.bayesnodes.engine.term.Intercept;
import org.bayesnodes.engine.term.Levels;
import org.bayesnodes.engine.term.Line;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Smooth;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Learns a {@link Spread} from the sizes of the residuals, as a regression with a log link. Sizes
 * are steadier than squares where tails are heavy.
 */
final class SpreadFit {
  /** The log Bayes factor that a changing spread needs. */
  private static final double EVIDENCE = 1.5;

  /** Fewer rows cannot show that their noise changes. */
  private static final int FEWEST_ROWS = 12;

  /** A residual counts as at most so many times the usual one. */
  private static final double LARGEST = 8;

  /** A category with more levels has too few rows in each, or costs too much. */
  private static final int MOST_LEVELS = 60;

  /** With more numbers than this, each has only a line. */
  private static final int FEW_NUMBERS = 4;

  private final Frame frame;
  private final int slot;
  private final WeightedFit fit;
  private final double[] curve;
  private final boolean readsCurve;
  private Points points;
  private Spread spread = Spread.NONE;

  /** Each row's part of the spread that is not its offset. */
  double[] shape;

  SpreadFit(Frame frame) {
    this.frame = frame;
    slot = frame.request.predictors() + 1;
    shape = new double[frame.rows.length()];
    curve = new double[shape.length];
    List<Term> terms = new ArrayList<>(List.of(new Intercept()));
    MainEffects main = new MainEffects(frame);
    int cells = (int) Math.max(3, Math.min(12, Math.cbrt(frame.total)));
    boolean few = Arrays.stream(frame.varying).filter(main::bends).count() <= FEW_NUMBERS;
    for (int j : frame.varying) {
      Variable variable = frame.variables.get(j);

      if (variable.levels().size() <= 2) {
        terms.add(Line.warped(j, frame.spreads.get(j), variable.warp(), Prior.LINE));
      } else if (variable.levels().size() <= MOST_LEVELS) {
        terms.add(Levels.ofCategory(j, variable.levels().size()));
      }
      if (few && main.bends(j) && j != frame.axis) {
        terms.add(new Smooth(j, cells));
      }
      if (variable.hasGaps()) {
        terms.add(new Gap(j));
      }
    }
    readsCurve = frame.varying.length > 1 && frame.axis < 0;
    if (readsCurve) {
      // A value that is even from 0 to 1 has the SD 0.29.
      terms.add(new Line(slot, true, 0.5, 0.29, 1, Prior.LINE));
      terms.add(new Smooth(slot, cells));
    }
    fit = new WeightedFit(terms, null, false);
    points = points();
  }

  private Points points() {
    return new Points(fit.design(), shape.length, this::source);
  }

  private Points.Source source() {
    Points.Source rows = frame.source();
    return i -> {
      Row row = rows.row(i);
      row.setPlain(slot, curve[i]);
      return row;
    };
  }

  /**
   * One step of Fisher's scoring.
   *
   * @param deviates under the present shape
   * @param weights 0 for a row that says nothing of the scale
   */
  void learn(double[] eta, double[] deviates, double[] weights) {
    double rows = Arrays.stream(weights).sum();
    double[] sizes = new double[shape.length];
    Arrays.setAll(sizes, i -> weights[i] > 0 ? Math.abs(deviates[i]) : 0);
    double usual = Vectors.dot(sizes, weights, sizes.length) / rows;
    if (rows < FEWEST_ROWS || !(usual > 0) || fit.design().count() == 1) {
      return;
    }
    double low =
        IntStream.range(0, eta.length)
            .filter(i -> weights[i] > 0)
            .mapToDouble(i -> eta[i])
            .min()
            .orElse(0);
    double high =
        IntStream.range(0, eta.length)
            .filter(i -> weights[i] > 0)
            .mapToDouble(i -> eta[i])
            .max()
            .orElse(0);
    double width = high > low ? high - low : 1;
    if (readsCurve) {
      Arrays.setAll(curve, i -> Math.max(0, Math.min(1, (eta[i] - low) / width)));
      points = points();
    }
    double[] next = shape;
    for (int step = 0; step < 2; step++) {
      double[] current = next;
      double[] responses = new double[shape.length];
      Arrays.setAll(
          responses,
          i ->
              current[i]
                  - 1
                  + Math.min(
                      LARGEST,
                      sizes[i] / usual * (current == shape ? 1 : Math.exp(shape[i] - current[i]))));
      fit.solve(points.sums(responses, weights, fit.mean(), null), rows, true, 4, 0);
      if (step == 0
          && fit.evidence(term -> term.prior() != Prior.FLAT)
              < EVIDENCE + ParameterFit.FEW_ROWS / rows) {
        shape = new double[shape.length];
        spread = Spread.NONE;
        return;
      }
      next = points.values(fit.mean());
    }
    shape = Arrays.stream(next).map(Spread::held).toArray();
    spread = new Spread(fit.design(), fit.mean(), slot, low, width, 0);
  }

  /** The degrees of freedom that it uses, with its constant. */
  double used() {
    return spread.changes() ? fit.design().solvedTerms().stream().mapToDouble(fit::used).sum() : 1;
  }

  Spread spread() {
    return spread;
  }
}

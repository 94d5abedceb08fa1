package org.bayesnodes.engine.terms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

/** A process is the same whichever knots carry it, so a basis and what it misses must add up. */
class PriorsTest {
  private static Knots knots(Warp warp, double... x) {
    double[] ones = new double[x.length];
    Arrays.fill(ones, 1);
    return Knots.spread(Spread.of(x, ones), warp, 50);
  }

  /** The prior variance of f(to) − f(from), where {@code from} is a knot. */
  private static double variance(Term term, double from, double to) {
    var root = new DMatrixRMaj(term.size(), term.size());
    int[] row = {0};
    term.prior(
        (indices, weights) -> {
          for (int e = 0; e < indices.length; e++) {
            root.set(indices[e], row[0], weights[e]);
          }
          row[0]++;
        });
    var step = CommonOps_DDRM.subtract(basis(term, to), basis(term, from), null);
    var solved = new DMatrixRMaj(term.size(), 1);
    assertThat(CommonOps_DDRM.solve(root, step, solved)).isTrue();
    return CommonOps_DDRM.dot(solved, solved) + term.missed(to);
  }

  private static DMatrixRMaj basis(Term term, double x) {
    double[] values = new double[term.width()];
    int first = term.evaluate(x, values);
    var row = new DMatrixRMaj(term.size(), 1);
    System.arraycopy(values, 0, row.data, first, values.length);
    return row;
  }

  @Test
  void theVarianceOfAStepDoesNotDependOnTheKnots() {
    Warp warp = Warp.straight(0, 10);
    Knots few = knots(warp, 0, 1, 3, 4, 10);
    Knots many = knots(warp, 0, 1, 2, 3, 3.02, 3.4, 4, 7, 10);
    List<Function<Knots, Term>> terms = List.of(k -> new Smooth(0, k, 0.7), k -> new Rough(0, k));
    for (var term : terms) {
      assertThat(variance(term.apply(few), 0, 10))
          .isCloseTo(variance(term.apply(many), 0, 10), withinPercentage(1e-6));
      assertThat(variance(term.apply(few), 3, 3.4))
          .isCloseTo(variance(term.apply(many), 3, 3.4), withinPercentage(0.5));
    }
  }

  @Test
  void aStepBeyondTheKnotsIsLikeOneAmongThem() {
    Knots knots = knots(Warp.straight(0, 10), 0, 1, 3, 4, 10);
    for (Term term :
        List.of(new Smooth(0, knots, 0.3), new Rough(0, knots), new Burst(0, knots, 0.2))) {
      double among = variance(term, 1, 4);
      assertThat(variance(term, 10, 13)).isCloseTo(among, withinPercentage(1e-6));
      assertThat(variance(term, 0, -3)).isCloseTo(among, withinPercentage(1e-6));
    }
    // Three is a whole number of periods, so only the drift differs between the points.
    Term drift = new Drift(new Season(0, 10, 1.5, 1, 2), knots);
    assertThat(variance(drift, 10, 13)).isCloseTo(variance(drift, 1, 4), withinPercentage(1e-6));
  }
}

package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Margin;
import org.bayesnodes.engine.term.Product;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Score tests of terms that are not in a fit yet. With the scores s and a basis Z, q is ‖Zᵀs‖² over
 * its expectation, on d effective degrees of freedom. The best variance for the term then gains d(q
 * − 1 − log q)/2 in log density.
 */
final class Screening {
  /** Among so few margins, each pair is tested with a series' memory allowed for. */
  private static final int FEW_MARGINS = 8;

  /** A series' residual counts as at most so many SDs, so that one episode brings in no term. */
  private static final double LARGEST = 2;

  private final Frame frame;
  private final double[] scores;

  /** The variance of each score, half by the model, and half by its own square. */
  private final double[] variances;

  private final Fitting fitting;
  private final double[] precisions;

  /** The memory of the rows' times, whose residuals are not independent; else null. */
  private final @Nullable Memory memory;

  Screening(Fitting fitting) {
    this.fitting = fitting;
    frame = fitting.frame;
    scores = fitting.residuals();
    precisions = fitting.precisions();
    Memory own = fitting.fit.memory();
    memory = own == null || own.kind == Memory.Kind.LEVELS ? null : own;
    variances = new double[scores.length];
    for (int i = 0; i < scores.length; i++) {
      double most = memory == null ? Double.POSITIVE_INFINITY : LARGEST / Math.sqrt(precisions[i]);
      scores[i] = Math.max(-most, Math.min(most, scores[i])) * precisions[i] * stress(i);
      variances[i] =
          (scores[i] * scores[i] / frame.rows.repeats(i) + precisions[i] * stress(i) * stress(i))
              / 2;
    }
  }

  /** What the fit lacks may have passed for noise, so noisy rows are only half discounted. */
  private double stress(int row) {
    return Math.exp(fitting.noise.spread[row]);
  }

  /** Each term's gain. */
  double[] gains(List<Term> terms) {
    Design design = new Design(terms, null);
    double[] sums = new double[design.size()];
    double[] expected = new double[design.size()];
    Points.Source source = frame.source();
    Basis basis = new Basis(64);
    int[] cells = memory == null ? new int[0] : fitting.cells();
    double[][] cellSums = Vectors.matrix(memory == null ? 0 : memory.term.size(), design.size());
    for (int i = 0; i < scores.length && !terms.isEmpty(); i++) {
      basis.clear();
      design.put(source.row(i), basis);
      basis.addTo(sums, scores[i], 0, basis.length());
      double weight = memory == null ? variances[i] : precisions[i] * stress(i) * stress(i);
      for (int e = 0; e < basis.length(); e++) {
        expected[basis.indices()[e]] += weight * basis.values()[e] * basis.values()[e];
      }
      if (memory != null && cells[i] >= 0) {
        basis.addTo(cellSums[cells[i]], precisions[i] * stress(i), 0, basis.length());
      }
    }
    if (memory != null && !terms.isEmpty()) {
      discount(memory.chain, cellSums, expected);
    }
    return IntStream.range(0, terms.size())
        .mapToDouble(
            t ->
                gain(
                    new double[][] {sums},
                    new double[][] {expected},
                    0,
                    1,
                    design.offset(t),
                    design.offset(t + 1)))
        .toArray();
  }

  /** Takes from each function's information what the memory would explain of it. */
  private void discount(Chain chain, double[][] cells, double[] expected) {
    double dispersion = fitting.fit.dispersion();
    for (int t = 0; t < cells.length; t++) {
      double noise = dispersion * chain.noise[t];
      addSquares(expected, -noise, cells[t]);
      Vectors.scale(cells[t], noise, expected.length);
    }
    chain.filter(cells, cells);
    for (int t = 0; t < cells.length; t++) {
      addSquares(expected, 1 / (dispersion * chain.variance[t]), cells[t]);
    }
  }

  private static void addSquares(double[] sums, double factor, double[] values) {
    for (int k = 0; k < sums.length; k++) {
      sums[k] += factor * values[k] * values[k];
    }
  }

  /** The gain of each margin's product with each earlier one, as a lower triangle. */
  double[][] pairGains(List<Margin> margins) {
    double[][] gains = Combinations.triangle(margins.size());
    if (memory != null && margins.size() <= FEW_MARGINS) {
      for (int a = 1; a < gains.length; a++) {
        Margin second = margins.get(a);
        gains[a] =
            gains(
                margins.subList(0, a).stream()
                    .<Term>map(first -> new Product(first, second))
                    .toList());
      }
      return gains;
    }
    Design design = new Design(List.copyOf(margins), null);
    double[][] sums = Combinations.triangle(design.size());
    double[][] expected = Combinations.triangle(design.size());
    double[][] values = Vectors.matrix(Math.min(Block.ROWS, scores.length), design.size());
    Points.Source source = frame.source();
    for (int first = 0; first < scores.length; first += values.length) {
      int count = Math.min(values.length, scores.length - first);
      for (int i = 0; i < count; i++) {
        Row row = source.row(first + i);
        for (int t = 0; t < margins.size(); t++) {
          margins.get(t).values(row, values[i], design.offset(t));
        }
      }
      Combinations.addProducts(
          sums, values, Arrays.copyOfRange(scores, first, first + count), count);
      for (double[] row : values) {
        for (int k = 0; k < row.length; k++) {
          row[k] *= row[k];
        }
      }
      Combinations.addProducts(
          expected, values, Arrays.copyOfRange(variances, first, first + count), count);
    }
    for (int a = 0; a < gains.length; a++) {
      for (int b = 0; b < a; b++) {
        gains[a][b] =
            gain(
                sums,
                expected,
                design.offset(a),
                design.offset(a + 1),
                design.offset(b),
                design.offset(b + 1));
      }
    }
    return gains;
  }

  /** That of all these functions together or, less the cost of choosing it, of the strongest. */
  private static double gain(
      double[][] sums, double[][] expected, int top, int bottom, int left, int right) {
    double squares = 0;
    double mean = 0;
    double spread = 0;
    double strongest = 0;
    for (int a = top; a < bottom; a++) {
      for (int b = left; b < right; b++) {
        squares += sums[a][b] * sums[a][b];
        mean += expected[a][b];
        strongest =
            Math.max(
                strongest,
                expected[a][b] > 1e-6 * mean ? sums[a][b] * sums[a][b] / expected[a][b] : 0);
        spread += expected[a][b] * expected[a][b];
      }
    }
    double alone = gain(strongest) - Math.log((bottom - top) * (right - left));
    return Math.max(alone, mean * mean / spread * gain(squares / mean));
  }

  private static double gain(double q) {
    return q > 1 ? (q - 1 - Math.log(q)) / 2 : 0;
  }
}

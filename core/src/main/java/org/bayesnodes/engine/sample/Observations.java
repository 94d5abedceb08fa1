package org.bayesnodes.engine.sample;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.math.algebra.Vectors;

/**
 * Rows as a fit takes them, column by column. Nobody changes the arrays.
 *
 * @param x the predictors, with NaN for a missing number, and then any time column
 * @param count how many rows each one counts for, after sampling and fading
 * @param copies how many of those are known to be just like it
 * @param history how many rows a copy stands for in a sampled history; 0 where it was not drawn
 * @param expansion the same for this run's own sample
 * @param position where it stands in this run's table; NaN where it does not
 */
@SuppressWarnings("ArrayRecordComponent") // Columns are only read, and too long to copy.
public record Observations(
    double[][] x,
    double[] y,
    double[] size,
    double[] count,
    double[] copies,
    double[] history,
    double[] expansion,
    double[] position) {

  public int length() {
    return y.length;
  }

  /**
   * How many independent rows this one is. The copies of a drawn row are one, since a sample holds
   * either all of them or none.
   */
  public double repeats(int i) {
    return expansion[i] > 1 || history[i] > 1 ? 1 : copies[i];
  }

  /** A copy of one row's predictors, and of its time. */
  public double[] row(int i) {
    double[] row = new double[x.length];
    Arrays.setAll(row, j -> x[j][i]);
    return row;
  }

  /** The same rows with so much more y in all, shared out by their sizes. */
  public Observations withShared(double more) {
    double total = Vectors.dot(count, size, length());
    double[] other = y.clone();
    Vectors.addScaled(other, more / total, size, length());
    return new Observations(x, other, size, count, copies, history, expansion, position);
  }

  /** About so many rows, drawn evenly by what they count for. Each then counts once. */
  public Observations drawn(double wanted) {
    double share = Math.min(1, wanted / Arrays.stream(count).sum());
    double[] hits = new double[length()];
    double passed = 0.5;
    for (int i = 0; i < hits.length; i++) {
      passed += share * count[i];
      hits[i] = Math.floor(passed);
      passed -= hits[i];
    }
    double[] none = new double[hits.length];
    return new Observations(x, y, size, hits, hits, none, none, position)
        .select(IntStream.range(0, hits.length).filter(i -> hits[i] > 0).toArray());
  }

  Observations select(int[] rows) {
    UnaryOperator<double[]> pick = column -> RowOrder.pick(column, rows);
    return new Observations(
        Arrays.stream(x).map(pick).toArray(double[][]::new),
        pick.apply(y),
        pick.apply(size),
        pick.apply(count),
        pick.apply(copies),
        pick.apply(history),
        pick.apply(expansion),
        pick.apply(position));
  }
}

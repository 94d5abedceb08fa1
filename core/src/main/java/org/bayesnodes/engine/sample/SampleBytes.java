package org.bayesnodes.engine.sample;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The stored form of a {@link RowSample}: the time column and the half-life; the numbers of rows;
 * each column's levels, range and gaps; the strata's totals; then the rows, column by column. A
 * constant column is one value. Names are as {@link DataOutput#writeUTF} writes them.
 */
public final class SampleBytes {
  private SampleBytes() {}

  public static void write(RowSample given, DataOutput out) throws IOException {
    RowSample rows = given.sorted();
    Layout layout = rows.layout;
    Census census = rows.census;
    out.writeUTF(Objects.toString(layout.time(), ""));
    out.writeDouble(layout.halfLife());
    Numbers.write(
        out, census.rows(), census.asOf(), rows.size(), rows.isComplete() ? 0 : rows.capacity);
    for (List<String> levels : census.levels()) {
      Numbers.writeNames(out, levels);
    }
    Numbers.write(out, census.least());
    Numbers.write(out, census.most());
    Numbers.write(out, census.gaps());
    Map<Integer, Double> strata = Objects.requireNonNullElse(rows.strata, Map.of());
    Numbers.write(
        out,
        strata.entrySet().stream()
            .flatMapToDouble(entry -> DoubleStream.of(entry.getKey(), entry.getValue()))
            .toArray());
    for (double[] column : Arrays.copyOf(rows.columns, layout.position())) {
      boolean constant =
          Arrays.stream(column).allMatch(value -> Double.compare(value, column[0]) == 0);
      Numbers.write(out, constant ? Arrays.copyOf(column, Math.min(1, column.length)) : column);
    }
  }

  /** Reads just the start: the time column and the half-life that the rows were kept with. */
  public static Layout layout(DataInput in, Variables variables) throws IOException {
    String time = in.readUTF();
    return new Layout(variables, time.isEmpty() ? null : time, in.readDouble());
  }

  /**
   * The rows in the wanted layout.
   *
   * @param variables those that they were stored with
   * @param order where each wanted predictor stands among those
   */
  public static RowSample read(DataInput in, Variables variables, Layout wanted, int[] order)
      throws IOException {
    Layout layout = layout(in, variables);
    double[] v = Numbers.read(in);
    List<List<String>> levels = new ArrayList<>();
    while (levels.size() < layout.y()) {
      levels.add(Numbers.readNames(in));
    }
    Census census =
        new Census(v[0], levels, Numbers.read(in), Numbers.read(in), Numbers.read(in), v[1]);
    double[] totals = Numbers.read(in);
    SortedMap<Integer, Double> strata = new TreeMap<>();
    for (int k = 0; k < totals.length; k += 2) {
      strata.put((int) totals[k], totals[k + 1]);
    }
    int count = Objects.checkIndex((int) v[2], 1 << 25);
    double[][] columns = new double[layout.width()][];
    for (int c = 0; c < columns.length; c++) {
      double[] stored = c == layout.position() ? new double[] {Double.NaN} : Numbers.read(in);
      columns[c] = stored.length == count ? stored : RowSample.copy(null, count, stored[0]);
    }
    RowSample rows = new RowSample(layout, columns, census, v[3] > 0 ? strata : null, (int) v[3]);
    boolean sameDraw =
        (layout.time() == null) == (wanted.time() == null)
            && layout.halfLife() == wanted.halfLife()
            && variables.kinds().equals(wanted.variables().kinds());
    return rearranged(sameDraw ? rows : rows.asHistory(), wanted, order);
  }

  private static RowSample rearranged(RowSample rows, Layout wanted, int[] order) {
    Layout layout = rows.layout;
    Census census = rows.census;
    double[][] columns = new double[wanted.width()][];
    double[][] known = Vectors.matrix(3, wanted.y() + 1);
    List<List<String>> levels = new ArrayList<>();
    for (int c = 0; c < columns.length; c++) {
      boolean newTime = c == wanted.predictors() && c < wanted.y() && layout.time() == null;
      int from = c < order.length ? order[c] : c < wanted.y() ? c : c - wanted.y() + layout.y();
      // A column of text that had no value so far may since have turned out to be a category.
      boolean blank = wanted.isCategory(c) && !layout.isCategory(from);
      columns[c] =
          newTime || blank
              ? RowSample.copy(null, rows.size(), blank ? 0 : Double.NaN)
              : rows.columns[from];
      if (c <= wanted.y()) {
        known[0][c] = newTime ? Double.POSITIVE_INFINITY : census.least()[from];
        known[1][c] = newTime ? Double.NEGATIVE_INFINITY : census.most()[from];
        known[2][c] = newTime ? 1 : blank ? 0 : census.gaps()[from];
      }
      if (c < wanted.y()) {
        levels.add(blank ? List.of(Names.BLANK) : newTime ? List.of() : census.levels().get(from));
      }
    }
    return new RowSample(
        wanted,
        columns,
        new Census(census.rows(), levels, known[0], known[1], known[2], census.asOf()),
        rows.strata,
        rows.capacity);
  }
}

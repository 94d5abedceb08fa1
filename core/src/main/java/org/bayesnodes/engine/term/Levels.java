package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An offset for each level of a category, or for each value of a number that is only a label. One
 * that was not learned gets 0, with the prior's variance.
 *
 * @param labels the ascending values of such a number; none for a category
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record Levels(int variable, int size, double[] labels) implements Term {
  static final char LETTER = 'C';

  public static Levels ofCategory(int variable, int size) {
    return new Levels(variable, size, new double[0]);
  }

  public static Levels ofLabels(int variable, double[] labels) {
    return new Levels(variable, labels.length, labels);
  }

  private int position(Row row) {
    double value = row.value[variable];
    return row.missing[variable]
        ? -1
        : labels.length > 0 ? Arrays.binarySearch(labels, value + 0.0) : (int) value;
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public void put(Row row, Basis basis) {
    int position = position(row);
    if (position >= 0) {
      basis.put(position, 1);
    }
  }

  @Override
  public Prior prior() {
    return labels.length > 0 ? Prior.DETAIL : Prior.LEVELS;
  }

  @Override
  public int degree() {
    return labels.length > 0 ? CURVED : 0;
  }

  @Override
  public double[] levels() {
    return labels.length > 0 ? labels : IntStream.range(0, size).asDoubleStream().toArray();
  }

  @Override
  public double unknown(Row row) {
    return position(row) < 0 && !row.missing[variable] ? 1 : 0;
  }

  @Override
  public double place(Row row) {
    return row.value[variable];
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    out.writeInt(size);
    Numbers.write(out, labels);
  }

  static Levels read(DataInput in) throws IOException {
    return new Levels(in.readShort(), Numbers.count(in), Numbers.read(in));
  }
}

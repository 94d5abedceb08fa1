package org.bayesnodes.engine.term;

import java.util.List;

/** One row's predictors, in the forms that terms read. One thread fills it again and again. */
public final class Row {
  /** After the predictors there is room for the time column, and for the curve's own value. */
  private static final int SPARE = 2;

  /** A number, a date in days or a level's code. For a missing one it is the typical value. */
  final double[] value;

  /** The value's {@link Warp#line}. */
  final double[] line;

  /** The value's {@link Warp#place}. */
  final double[] place;

  final boolean[] missing;
  private final Variable[] variables;

  public Row(List<Variable> variables) {
    this.variables = variables.toArray(Variable[]::new);
    value = new double[this.variables.length + SPARE];
    line = new double[value.length];
    place = new double[value.length];
    missing = new boolean[value.length];
  }

  /** NaN is a missing value, and a negative code a level that was not learned. */
  public void set(int j, double x) {
    Variable variable = variables[j];
    missing[j] = Double.isNaN(x) || (x < 0 && variable.levels().size() == 2);
    value[j] = missing[j] ? variable.typical() : x;
    line[j] = variable.warp().line(value[j]);
    place[j] = variable.warp().place(line[j]);
  }

  /** Puts a number that already runs from 0 to 1 in a position that has no variable. */
  public void setPlain(int j, double x) {
    value[j] = x;
    line[j] = x;
    place[j] = x;
  }

  /** Takes a row from as many columns as are given. */
  public Row set(double[][] columns, int row) {
    for (int j = 0; j < columns.length; j++) {
      set(j, columns[j][row]);
    }
    return this;
  }

  public Row set(double[] x) {
    for (int j = 0; j < x.length; j++) {
      set(j, x[j]);
    }
    return this;
  }

  /** Moves what lies beyond the data to their edge. */
  public Row held() {
    for (int j = 0; j < line.length; j++) {
      line[j] = Math.max(0, Math.min(1, line[j]));
      place[j] = Math.max(0, Math.min(1, place[j]));
    }
    return this;
  }

  public boolean isMissing(int j) {
    return missing[j];
  }
}

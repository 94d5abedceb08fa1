package org.bayesnodes.engine.term;

import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** cos(π × place), once a term has asked for it; else NaN. */
  private final double[] wave;

  /** The last season that was read, its time then, and the cosine and sine of its phase. */
  private @Nullable Season season;

  private double time;
  private final double[] turn = new double[2];

  private final Variable[] variables;

  public Row(List<Variable> variables) {
    this.variables = variables.toArray(Variable[]::new);
    value = new double[this.variables.length + SPARE];
    line = new double[value.length];
    place = new double[value.length];
    missing = new boolean[value.length];
    wave = new double[value.length];
  }

  /** NaN is a missing value, and a negative code a level that was not learned. */
  public void set(int j, double x) {
    Variable variable = variables[j];
    missing[j] = Double.isNaN(x) || (x < 0 && variable.levels().size() == 2);
    value[j] = missing[j] ? variable.typical() : x;
    line[j] = variable.warp().line(value[j]);
    place[j] = variable.warp().place(line[j]);
    wave[j] = Double.NaN;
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

  /** The first of a predictor's {@link Waves}, which all its pairs share. */
  double wave(int j) {
    if (Double.isNaN(wave[j])) {
      wave[j] = Waves.first(place[j]);
    }
    return wave[j];
  }

  /** The cosine and sine of a season's phase, which all its harmonics share. */
  double[] turn(Season wanted) {
    double x = value[wanted.variable()];
    if (season == null || x != time || !season.keepsTimeWith(wanted)) {
      double angle = 2 * Math.PI * wanted.phase(x);
      turn[0] = Math.cos(angle);
      turn[1] = Math.sin(angle);
      season = wanted;
      time = x;
    }
    return turn;
  }

  public boolean isMissing(int j) {
    return missing[j];
  }
}

package org.bayesnodes.engine.curves;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Series;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.Spacing;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.sample.LevelNames;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.Distribution;
import org.jspecify.annotations.Nullable;

/** A group's automatic curve, as the operations use it. */
public final class AdditiveCurve implements CurveFit {
  private final Range response;
  private final double typicalSize;

  /** Where the curve has each of the recipe's predictors. */
  private final int[] order;

  private final Supplier<List<Effect>> effects;
  private final Supplier<Curve> source;

  /** One that was just fitted, to rows whose y lay in this range. */
  AdditiveCurve(Curve curve, Range response, double typicalSize, Supplier<List<Effect>> effects) {
    this(
        () -> curve,
        blurred(response),
        typicalSize,
        IntStream.range(0, curve.variables().size()).toArray(),
        effects);
  }

  /** One that is stored in this row. It is several times as large once it is decoded. */
  AdditiveCurve(StoredRow row, byte[] bytes, Range response, double typicalSize, int[] order) {
    this(row.shelve(bytes, AdditiveCurve::decoded), response, typicalSize, order, List::of);
  }

  private AdditiveCurve(
      Supplier<Curve> source,
      Range response,
      double typicalSize,
      int[] order,
      Supplier<List<Effect>> effects) {
    this.source = source;
    this.response = response;
    this.typicalSize = typicalSize;
    this.order = order;
    this.effects = effects;
  }

  /** The ends move outwards to a coarse grid, so that they are no row's y. Zero stays. */
  private static Range blurred(Range range) {
    if (range.width() == 0) {
      return range;
    }
    double step = Math.scalb(1.0, Math.getExponent(range.width()) - 4);
    double from = step * (Math.ceil(range.from() / step) - 1);
    return new Range(
        range.from() >= 0 ? Math.max(0, from) : from, step * (Math.floor(range.to() / step) + 1));
  }

  private static Curve decoded(byte[] bytes) {
    try {
      return Curve.read(new DataInputStream(new ByteArrayInputStream(bytes)));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InputException(
          "A posterior's 'State' is damaged: its content is not valid. Fit the data again.", e);
    }
  }

  /** Its variables may stand in another order than the recipe's. */
  public Curve curve() {
    return source.get();
  }

  private Variable variable(int predictor) {
    return curve().variables().get(order[predictor]);
  }

  /** Writes a row's predictors as the curve takes them. */
  double[] row(List<Variable> variables, Rows rows, int row, double[] x) {
    for (int j = 0; j < x.length; j++) {
      Variable variable = variables.get(order[j]);
      double value = rows.predictors()[j][row];
      x[order[j]] =
          variable.isCategory()
              ? variable.code(LevelNames.name(value, rows.levels().get(j)))
              : value;
    }
    return x;
  }

  @Override
  public CurveForecasts forecast(Rows rows, int from, int count, Workspace workspace) {
    Curve curve = curve();
    Curve.Cursor cursor = curve.cursor();
    List<Variable> variables = curve.variables();
    double[] x = new double[order.length];
    Expectation[] expected =
        cursor.at(count, i -> row(variables, rows, from + i, x), i -> rows.size(from + i));
    Distribution[] observations = new Distribution[count];
    Arrays.setAll(observations, i -> curve.likelihood().observation(expected[i]));
    return new CurveForecasts() {
      @Override
      public int count() {
        return count;
      }

      @Override
      public Distribution observation(int row) {
        return observations[row];
      }

      @Override
      public Distribution curve(int row) {
        return curve.likelihood().curve(expected[row]);
      }
    };
  }

  @Override
  public RowSum sum() {
    return new AdditiveSum(this);
  }

  @Override
  public Range observed(int predictor) {
    return variable(predictor).range();
  }

  @Override
  public @Nullable Series series(int predictor) {
    Spacing spacing = curve().spacing();
    return spacing != null && spacing.variable() == order[predictor] ? spacing : null;
  }

  /**
   * A usual forecast looks no further ahead than its history is long. Numbers in even steps may as
   * well be doses, unless they have a season.
   */
  @Override
  public Range familiar(int predictor) {
    Range seen = observed(predictor);
    boolean time =
        series(predictor) != null
            && (variable(predictor).kind() == PredictorKind.DATE || !curve().periods().isEmpty());
    return time ? new Range(seen.from(), seen.to() + seen.width()) : seen;
  }

  @Override
  public List<String> levels(int predictor) {
    return variable(predictor).levels();
  }

  @Override
  public double[][] contributions(Rows rows, int from, int count) {
    Curve curve = curve();
    Curve.Cursor cursor = curve.cursor();
    double[] x = new double[order.length];
    double[][] parts = new double[count][x.length + 1];
    for (int i = 0; i < count; i++) {
      double[] own =
          cursor.contributions(row(curve.variables(), rows, from + i, x), rows.size(from + i));
      Arrays.setAll(parts[i], j -> own[j < order.length ? order[j] : j]);
    }
    return parts;
  }

  @Override
  public boolean takesGaps() {
    return true;
  }

  @Override
  public boolean hasGaps(int predictor) {
    return variable(predictor).hasGaps() || levels(predictor).contains(Names.BLANK);
  }

  @Override
  public double typical(int predictor) {
    return variable(predictor).typical();
  }

  @Override
  public Range observedResponse() {
    return response;
  }

  @Override
  public List<Effect> effects() {
    return effects.get();
  }

  @Override
  public double typicalSize() {
    return typicalSize;
  }
}

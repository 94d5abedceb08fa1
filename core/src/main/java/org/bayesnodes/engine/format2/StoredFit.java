package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.distribution.Distribution;

/** A stored curve: a sum of terms, a table of its variances, and the noise about it. */
final class StoredFit implements CurveFit {
  private record Predictor(Range range, double typical, Levels levels) {
    static Predictor read(Bytes in) throws IOException {
      in.readUTF(); // Its name and its kind, which the cell's start has given.
      in.readUTF();
      double[] v = in.readNumbers();
      Levels levels = new Levels(in.readNames());
      return levels.names().isEmpty()
          ? new Predictor(new Range(v[0], v[1]), v[2], levels)
          : new Predictor(
              new Range(0, levels.names().size() - 1), levels.position((int) v[2]), levels);
    }

    /** A value as the terms take it. {@code names} are those in which it is a position, if any. */
    double stored(double value, List<String> names) {
      if (!names.isEmpty()) {
        return levels.code(levels.position(names.get((int) value)));
      }
      return levels.names().isEmpty() ? value : levels.code((int) Math.floor(value));
    }
  }

  /** Where each of the wanted predictors lies among the stored ones. */
  private final int[] order;

  private final Range response;
  private final double typicalSize;
  private final List<Predictor> predictors = new ArrayList<>();
  private final Sum mean;
  private final double[] priorVariances;
  private final VarianceTable variances;
  private final Noise noise;

  StoredFit(Bytes in, int[] order, boolean counts) throws IOException {
    this.order = order;
    response = new Range(in.readDouble(), in.readDouble());
    typicalSize = in.readDouble();
    Bytes.check(in.readByte() == 1 && in.readUnsignedByte() == order.length);
    while (predictors.size() < order.length) {
      predictors.add(Predictor.read(in));
    }
    mean = new Sum(in);
    priorVariances = in.readNumbers();
    variances = new VarianceTable(in);
    noise = counts ? CountNoise.read(in) : new StudentNoise(in);
  }

  private Predictor predictor(int wanted) {
    return predictors.get(order[wanted]);
  }

  @Override
  public CurveForecasts forecast(Rows rows, int from, int count, Workspace workspace) {
    Distribution[] observations = new Distribution[count];
    Distribution[] curves = new Distribution[count];
    double[] x = new double[order.length];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < x.length; j++) {
        x[order[j]] = predictor(j).stored(rows.predictors()[j][from + i], rows.levels().get(j));
      }
      double centre = mean.at(x);
      double missed = mean.missed(x, priorVariances);
      double variance = variances.at(x) + (missed > 0 ? missed * noise.volatility(x) : 0);
      observations[i] = noise.observation(centre, variance, x, rows.size(from + i));
      curves[i] = noise.curve(centre, variance, x, rows.size(from + i));
    }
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
        return curves[row];
      }
    };
  }

  @Override
  public Range observed(int predictor) {
    return predictor(predictor).range();
  }

  @Override
  public List<String> levels(int predictor) {
    return predictor(predictor).levels().names();
  }

  @Override
  public double typical(int predictor) {
    return predictor(predictor).typical();
  }

  @Override
  public Range observedResponse() {
    return response;
  }

  @Override
  public double typicalSize() {
    return typicalSize;
  }
}

package org.bayesnodes.engine.curves;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.math.distribution.Distribution;

/** A group's automatic curve, as the operations use it. */
public final class AdditiveCurve implements CurveFit {
  private final AdditiveModel<?> model;
  private final Range response;
  private final double typicalSize;

  /** Where the model has each of the recipe's predictors. */
  private final int[] order;

  private final Supplier<List<Effect>> effects;

  AdditiveCurve(
      AdditiveModel<?> model,
      Range response,
      double typicalSize,
      int[] order,
      Supplier<List<Effect>> effects) {
    this.effects = effects;
    this.model = model;
    this.response = response;
    this.typicalSize = typicalSize;
    this.order = order;
  }

  static AdditiveCurve of(CurveMethod.Result<?> result, KeptRows rows) {
    double sizes =
        IntStream.range(0, rows.size())
            .mapToDouble(i -> rows.multiplicity(i) * rows.size(i))
            .sorted()
            .sum();
    return new AdditiveCurve(
        result.fit().model(),
        rows.responseRange(),
        sizes / rows.total(),
        IntStream.range(0, rows.settings().width()).toArray(),
        result::effects);
  }

  AdditiveModel<?> model() {
    return model;
  }

  private Domain domain(int predictor) {
    return model.domains().get(order[predictor]);
  }

  @Override
  public CurveForecasts forecast(Rows rows, int from, int count, Workspace workspace) {
    Distribution[] observations = new Distribution[count];
    Distribution[] curves = new Distribution[count];
    double[] x = new double[order.length];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < x.length; j++) {
        double value = rows.predictors()[j][from + i];
        List<String> names = rows.levels().get(j);
        x[order[j]] = names.isEmpty() ? value : domain(j).code(names.get((int) value));
      }
      double mean = model.mean(x);
      double variance = model.variance(x);
      observations[i] = model.noise().observation(mean, variance, x, rows.size(from + i));
      curves[i] = model.noise().curve(mean, variance, x, rows.size(from + i));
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
    return new Range(domain(predictor).min(), domain(predictor).max());
  }

  @Override
  public List<String> levels(int predictor) {
    return domain(predictor).levels();
  }

  @Override
  public double typical(int predictor) {
    return domain(predictor).typical();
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

package org.bayesnodes.model.rateregression;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.FittingLoop;
import org.bayesnodes.engine.additive.Noise;
import org.bayesnodes.engine.additive.Observations;
import org.bayesnodes.engine.curves.CurveMethod;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Guide;
import org.bayesnodes.engine.curves.KeptRows;
import org.jspecify.annotations.Nullable;

/** Fits kept rows of counts. */
record RateMethod() implements CurveMethod<CountNoise> {
  /** Thinning to a fifth of this moves a ratio by up to about a tenth of its standard error. */
  private static final int ROWS_HELD = 100_000;

  @Override
  public Recipe recipe(CurveSettings settings) {
    return settings.recipe(RateRegression.KIND, Map.of());
  }

  @Override
  public List<Output> outputs() {
    return RateReport.POSTERIOR;
  }

  @Override
  public List<Output> coefficientOutputs(CurveSettings settings) {
    return RateReport.COEFFICIENTS;
  }

  @Override
  public Noise.Reader<CountNoise> noiseReader() {
    return CountNoise::read;
  }

  @Override
  public int rowsHeld() {
    return ROWS_HELD;
  }

  /** Even one count tells something of its rate. */
  @Override
  public @Nullable String objection(KeptRows rows) {
    return null;
  }

  @Override
  public CurveMethod.Result<CountNoise> fit(KeptRows rows) {
    Observations data = rows.observations().build();
    double[] seconds = new double[data.size()];
    Arrays.setAll(seconds, i -> rows.second(data.givenPosition(i)));
    CountFamily family = new CountFamily(data, seconds);
    return new RateReport(rows, FittingLoop.fit(data, family), family.lumpyProbability());
  }

  @Override
  public void writeMissing(KeptRows rows, Cells posterior, Supplier<Cells> coefficients) {
    RateReport.writeMissing(rows, posterior, coefficients);
  }

  @Override
  public Guide guide(AdditiveModel<CountNoise> model) {
    return new CountGuide(model);
  }
}

package org.bayesnodes.model.rateregression;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.CurveMethod;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.RatioColumns;
import org.bayesnodes.engine.curves.StoredCurve;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Count;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Responses;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.sample.RowSample;
import org.jspecify.annotations.Nullable;

/** Fits counts, and writes what was found. */
record RateMethod() implements CurveMethod {
  static final List<Output> POSTERIOR =
      Stream.concat(
              Stream.of(
                  Output.whole("Rows", "the number of rows so far."),
                  Output.number(
                      "Dispersion",
                      "a typical row's variance over its mean: about 1 for Poisson counts, and more for lumpier ones."),
                  Output.number(
                      "P(Overdispersed)",
                      "the probability that the counts are lumpier than Poisson counts."),
                  Output.number(
                      "Variance Factor",
                      "k, where a count with the mean μ has the variance μ + kμ^p."),
                  Output.number("Variance Power", "p, from 1 to 2."),
                  Output.text("Shape", "what was found, in words."),
                  Output.text("Formula", "the same in symbols.")),
              StoredCurve.OUTPUTS.stream())
          .toList();

  static final List<Output> COEFFICIENTS = new RatioColumns("Ratio", "the rate").outputs();

  @Override
  public Recipe recipe(CurveSettings settings) {
    return settings.recipe(RateRegression.KIND, Map.of());
  }

  @Override
  public List<Output> outputs() {
    return POSTERIOR;
  }

  @Override
  public List<Output> coefficientOutputs(CurveSettings settings) {
    return COEFFICIENTS;
  }

  @Override
  public List<Likelihood> likelihoods(Responses rows) {
    return List.of(Count.of(rows));
  }

  @Override
  public Observations usable(Observations rows) {
    return Arrays.stream(rows.y()).anyMatch(count -> count > 0) ? rows : rows.withShared(0.5);
  }

  @Override
  public List<String> remarks(RowSample rows) {
    return rows.responseRange().to() > 0
        ? List.of()
        : List.of(
            "there are no events, so the rate is only known to be small, and nothing is known of the predictors' effects.");
  }

  @Override
  public void write(
      CurveSettings settings,
      double rows,
      @Nullable Findings found,
      double level,
      Cells posterior,
      Supplier<Cells> coefficients) {
    posterior.number(rows);
    if (found != null && found.curve().likelihood() instanceof Count count) {
      Variables names = settings.variables();
      posterior
          .number(count.dispersion())
          .number(found.refinement())
          .number(count.factor())
          .number(count.power());
      posterior.value(found.words(""));
      posterior.value(
          "log("
              + names.response()
              + (names.size() == null ? "" : " / " + names.size())
              + ") = "
              + found.formula());
    } else {
      posterior.missing(4).value(null).value(null);
    }
    RatioColumns.write(found, level, coefficients);
  }
}

package org.bayesnodes.model.logistic;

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
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Responses;
import org.bayesnodes.engine.likelihood.Share;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.sample.RowSample;
import org.jspecify.annotations.Nullable;

/**
 * Fits successes out of trials, and writes what was found.
 *
 * @param success the outcome that counts, where the user has named one
 */
record LogisticMethod(@Nullable String success) implements CurveMethod {
  static final List<Output> POSTERIOR =
      Stream.concat(
              Stream.of(
                  Output.whole("Rows", "the number of rows so far."),
                  Output.number(
                      "Correlation",
                      "how alike the trials of one row turn out: 0 where successes vary only by chance, and more for lumpier ones. Missing without a column of trials."),
                  Output.number(
                      "P(Overdispersed)",
                      "the probability that the successes are lumpier than chance. Missing without a column of trials."),
                  Output.text("Shape", "what was found, in words."),
                  Output.text("Formula", "the same in symbols.")),
              StoredCurve.OUTPUTS.stream())
          .toList();

  static final List<Output> COEFFICIENTS =
      new RatioColumns("Odds Ratio", "the odds of a success").outputs();

  /** Where all trials end alike, so much of one counts the other way, as in Jeffreys's prior. */
  private static final double HALF_TRIAL = 0.5;

  @Override
  public Recipe recipe(CurveSettings settings) {
    return settings.recipe(
        LogisticRegression.KIND, success == null ? Map.of() : Map.of(Recipe.SUCCESS, success));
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
    return List.of(Share.ofTrials(rows));
  }

  @Override
  public Observations usable(Observations rows) {
    if (lacksSuccesses(rows)) {
      return rows.withShared(HALF_TRIAL);
    }
    return lacksFailures(rows) ? rows.withShared(-HALF_TRIAL) : rows;
  }

  private static boolean lacksSuccesses(Observations rows) {
    return Arrays.stream(rows.y()).allMatch(successes -> successes == 0);
  }

  private static boolean lacksFailures(Observations rows) {
    return Arrays.equals(rows.y(), rows.size());
  }

  @Override
  public List<String> remarks(RowSample sample) {
    Observations rows = sample.observations();
    String remark =
        "there are no %s, so their probability is only known to be small, and nothing is known of the predictors' effects.";
    if (lacksSuccesses(rows)) {
      return List.of(
          remark.formatted(success == null ? "successes" : "rows with '" + success + "'"));
    }
    return lacksFailures(rows) ? List.of(remark.formatted("failures")) : List.of();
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
    if (found != null && found.curve().likelihood() instanceof Share share) {
      Variables names = settings.variables();
      if (names.size() == null) {
        posterior.missing(2);
      } else {
        posterior.number(share.correlation()).number(found.refinement());
      }
      posterior.value(found.words(""));
      posterior.value(
          "logit(%s%s) = %s"
              .formatted(
                  recipe(settings).counted(),
                  names.size() == null ? "" : " / " + names.size(),
                  found.formula()));
    } else {
      posterior.missing(2).value(null).value(null);
    }
    RatioColumns.write(found, level, coefficients);
  }
}

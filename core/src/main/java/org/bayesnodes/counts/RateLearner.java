package org.bayesnodes.counts;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.Population;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.model.Summariser;
import org.bayesnodes.model.Variables;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Output;
import org.jspecify.annotations.Nullable;

/** Learns each group's rate: Gamma(α + Σc, β + Σe). */
final class RateLearner extends StoredRate implements Learner<RateHistory> {
  static final Gamma JEFFREYS = new Gamma(0.5, 0);

  private static final String PRIOR = "prior";

  private final CountSettings settings;

  /** The prior of a new group; null where it is learned. */
  private final @Nullable Gamma configured;

  private final Recipe recipe;

  RateLearner(CountSettings settings) {
    this.settings = settings;
    String name;
    if (settings.prior() instanceof RatePrior.Given given) {
      configured = new Gamma(given.shape(), given.rate());
      name = Words.number(given.shape()) + "_" + Words.number(given.rate());
    } else {
      configured = settings.prior() instanceof RatePrior.Learned ? null : JEFFREYS;
      name = configured == null ? "learned" : "jeffreys";
    }
    recipe =
        new Recipe(
            GammaPoisson.KIND,
            new Variables(List.of(), settings.count(), settings.exposure()),
            Map.of(PRIOR, name));
  }

  @Override
  public Recipe recipe() {
    return recipe;
  }

  @Override
  public List<Output> outputs() {
    return RateReport.outputs(settings.threshold() != null);
  }

  @Override
  public double threshold() {
    return Objects.requireNonNullElse(settings.threshold(), Double.NaN);
  }

  @Override
  public List<Output> stored() {
    return Stream.concat(
            TOTALS.stream(),
            Stream.of(RateReport.ROWS, RateReport.LOG_EVIDENCE, RateReport.DISPERSION))
        .toList();
  }

  @Override
  public RateHistory restore(StoredRow row) {
    RateHistory history = super.restore(row);
    boolean stated = history.source() == RateHistory.Source.STATED;
    if (configured == null) {
      if (stated) {
        throw row.refusal(
            RateReport.ALPHA,
            "does not follow from the row's prior and totals, so it was typed in or edited. The"
                + " learned prior would discard such values. Choose another prior, or use the"
                + " unedited posterior.");
      }
      return RateHistory.of(history.sums());
    }
    Recipe earlier = row.recipe();
    // Format 1 does not say what was configured. There, only a given prior is a sign of a change.
    boolean changed =
        earlier == null
            ? settings.prior() instanceof RatePrior.Given
            : !Objects.equals(earlier.settings().get(PRIOR), recipe.settings().get(PRIOR));
    return changed && !stated && !matches(Objects.requireNonNull(history.prior()), configured)
        ? new RateHistory(history.sums(), history.prior(), RateHistory.Source.CHANGED_SETTINGS)
        : history;
  }

  @Override
  public Summariser<RateHistory> summariser(boolean continues, boolean fades) {
    return new Tallies(!fades && (continues || !JEFFREYS.equals(configured)));
  }

  @Override
  public Learner.Fitter<RateHistory> fitter(Population<RateHistory> groups, double level) {
    Gamma common = configured != null ? configured : PriorLearner.learn(groups);
    Overdispersion overdispersion = Overdispersion.report(groups);
    RateReport report = new RateReport(level, settings.threshold());
    return (history, posterior, coefficients) -> {
      RateFit fit = RateFit.of(Objects.requireNonNullElse(history.prior(), common), history.sums());
      report.write(fit, history.sums(), posterior);
      return fit.outcome(
          history.source() == RateHistory.Source.CHANGED_SETTINGS
              ? "the prior of the previous posterior stays, and the changed prior applies to new groups only. To change it, edit Alpha and Beta, or fit all the data again."
              : overdispersion.remark(history.sums()));
    };
  }
}

package org.bayesnodes.counts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bayesnodes.posterior.Intake;
import org.bayesnodes.posterior.Moment;
import org.bayesnodes.posterior.PerGroup;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.posterior.StoredRow;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** One run's accumulation: first the previous posterior, then the observations. */
final class RateLearner {
  private final CountSettings settings;
  private final Intake intake;
  private final Monitor monitor;
  private final Tallies tallies;
  private final @Nullable Fading fading;
  private final PerGroup<Gamma> ownPriors = new PerGroup<>();

  RateLearner(CountSettings settings, Intake intake, boolean continues, Monitor monitor) {
    this.settings = settings;
    this.intake = intake;
    this.monitor = monitor;
    boolean proper = continues || !(settings.prior() instanceof RatePrior.Jeffreys);
    tallies = new Tallies(proper && settings.halfLife() == null);
    fading = settings.halfLife() == null ? null : new Fading(settings.halfLife(), tallies);
  }

  void restore(Table previous) {
    StoredRow.each(
        previous,
        PosteriorKind.COUNTS,
        RateTable.NAMES,
        History.COLUMNS,
        intake.groups(),
        monitor,
        this::restore);
  }

  private void restore(StoredRow row) {
    History history = History.of(row);
    int group = row.group();
    if (!(settings.prior() instanceof RatePrior.Learned)) {
      history.requirePrior(ownPriors.getOrCreate(group, history::prior), row);
    } else if (history.stated()) {
      throw row.refusal(
          "Alpha",
          "was typed in or edited, together with 'Beta' a prior of your own, which the learned prior would"
              + " discard. Choose another prior, or use the unedited posterior.");
    }
    intake.timeline().restore(row);
    Moment asOf = intake.timeline().note(row, RateTable.AS_OF);
    CountSummary summary = history.summary();
    if (fading != null && asOf != null) {
      summary = summary.faded(fading.weight(group, asOf));
    } else if (fading != null && summary.totalExposure() > 0) {
      throw row.refusal(
          RateTable.AS_OF,
          "is missing, so the age of its counts is unknown and the half-life cannot apply. Fit the"
              + " history again with the time column, or add an 'As Of' column.");
    }
    tallies.add(group, summary);
  }

  void read(int countColumn, int exposureColumn) {
    int countSlot = intake.need(countColumn, Quantity.COUNT);
    int exposureSlot = intake.need(exposureColumn, Quantity.EXPOSURE);
    intake.read(
        monitor,
        (block, first, groups, times) -> {
          double[] counts = block.numbers(countSlot);
          double[] exposures = exposureSlot < 0 ? null : block.numbers(exposureSlot);
          for (int i = 0; i < groups.length; i++) {
            if (groups[i] < 0) {
              continue;
            }
            double exposure = exposures == null ? 1 : exposures[i];
            if (exposure > 0) {
              double weight = fading == null ? 1 : fading.weight(groups[i], times[i]);
              tallies.add(groups[i], weight * counts[i], weight * exposure);
            } else if (counts[i] > 0) {
              throw intake
                  .scan()
                  .refusal(
                      exposureSlot,
                      first + i,
                      "0",
                      "the row has %s, and events cannot happen without exposure. Correct the exposure or filter the row out."
                          .formatted(Words.count((long) counts[i], "event")));
            }
          }
        });
  }

  Rates finish() {
    List<CountSummary> summaries = new ArrayList<>();
    Moment newest = intake.timeline().newest();
    IntFunction<CountSummary> summary =
        fading == null ? tallies::summary : group -> fading.summary(group, newest);
    Pipeline.slices(
        "Summing up",
        intake.groups().size(),
        8192,
        monitor,
        (from, to) -> IntStream.range(from, to).mapToObj(summary).toList(),
        summaries::addAll);
    Gamma common = Gamma.JEFFREYS;
    if (settings.prior() instanceof RatePrior.Given given) {
      common = new Gamma(given.shape(), given.rate());
    } else if (settings.prior() instanceof RatePrior.Learned && !summaries.isEmpty()) {
      common = PriorLearner.learn(summaries, monitor);
    }
    return new Rates(intake.groups(), intake.timeline(), summaries, ownPriors, common);
  }
}

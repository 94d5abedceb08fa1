package org.bayesnodes.counts;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.Findings;
import org.bayesnodes.posterior.Intake;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** The Gamma-Poisson Update node: counts in, each group's rate out. */
public final class GammaPoissonUpdate {
  private final CountSettings settings;
  private final Layout layout;
  private final RateTable table;
  private final int count;
  private final int exposure;

  /** Checks the settings against the tables' columns. */
  public GammaPoissonUpdate(CountSettings settings, Schema data, @Nullable Schema previous) {
    this.settings = settings;
    count = data.require("count", settings.count(), ColumnType::givesNumbers);
    exposure = data.numbers("exposure", settings.exposure());
    layout = new Layout(settings.learning(), data, previous, RateTable.NAMES);
    table = new RateTable(settings, layout);
  }

  public Schema posteriorSchema() {
    return table.schema();
  }

  /** Writes the posterior, and supplies its picture. */
  public Supplier<Figure> run(
      Table data, @Nullable Table previous, Sink posterior, Monitor monitor) {
    RateLearner learner =
        new RateLearner(settings, new Intake(layout, data), previous != null, monitor);
    if (previous != null) {
      learner.restore(previous);
    }
    learner.read(count, exposure);
    Rates rates = learner.finish();

    int size = rates.summaries().size();
    Findings findings = new Findings(rates.groups());
    BitSet estimated = new BitSet(size);
    for (int group = 0; group < size; group++) {
      if (rates.prior(group).after(rates.summaries().get(group)).isProper()) {
        estimated.set(group);
      } else {
        findings.failure(group, Gamma.NO_EXPOSURE);
      }
    }
    findings.report(monitor);
    Overdispersion.report(rates.summaries(), rates.groups(), monitor);

    double[] bounds = new double[2 * size];
    Pipeline.slices(
        "Writing the posterior",
        size,
        4096,
        monitor,
        (from, to) -> table.rows(from, to, rates, bounds),
        rows -> rows.writeTo(posterior));
    return () -> figure(rates, estimated, bounds);
  }

  private Figure figure(Rates rates, BitSet estimated, double[] bounds) {
    List<Figure.Rate> shown =
        estimated.stream().mapToObj(group -> rate(rates, group, bounds)).toList();
    if (shown.isEmpty()) {
      return new Figure.Empty("There are no groups.");
    }
    String label =
        settings.count() + " per " + Objects.requireNonNullElse(settings.exposure(), "row");
    double level = settings.learning().level();
    double threshold = Objects.requireNonNullElse(settings.threshold(), Double.NaN);
    return shown.size() == 1
        ? new Figure.OneRate(label, shown.get(0), level, threshold)
        : new Figure.ManyRates(label, layout.groups().label(), shown, level, threshold);
  }

  private static Figure.Rate rate(Rates rates, int group, double[] bounds) {
    Gamma prior = rates.prior(group);
    CountSummary summary = rates.summaries().get(group);
    return new Figure.Rate(
        () -> rates.groups().title(group),
        prior.shape(),
        prior.rate(),
        summary.totalEvents(),
        summary.totalExposure(),
        bounds[2 * group],
        bounds[2 * group + 1]);
  }
}

package org.bayesnodes.counts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bayesnodes.distribution.GammaQuantile;
import org.bayesnodes.distribution.GammaTail;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.posterior.Timeline;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;

/** The count posterior's columns and cells. */
final class RateTable {
  static final String AS_OF = "As Of";

  private static final String ABOVE = "P(Above Threshold)";
  private static final List<Column> ESTIMATES =
      Column.doubles("Mean", "Lower", "Upper", "Median", "Mode", "SD", "Variance");
  private static final List<Column> ALWAYS =
      Stream.of(
              ESTIMATES,
              Column.doubles(
                  "Alpha",
                  "Beta",
                  "Prior Alpha",
                  "Prior Beta",
                  "Credibility",
                  "Events",
                  "Exposure"),
              List.of(new Column("Rows", ColumnType.LONG)),
              Column.doubles("Log Evidence", "Dispersion"))
          .flatMap(List::stream)
          .toList();

  /** The names that are ours. */
  static final List<String> NAMES =
      Stream.concat(ALWAYS.stream().map(Column::name), Stream.of(ABOVE, Layout.LAST_TIME, AS_OF))
          .toList();

  /** The quantiles of Gamma(shape, 1). */
  record Quantiles(double lower, double median, double upper) {}

  private final CountSettings settings;
  private final Layout layout;
  private final Schema schema;
  private final GammaQuantile lower;
  private final GammaQuantile median = GammaQuantile.below(0.5);
  private final GammaQuantile upper;

  RateTable(CountSettings settings, Layout layout) {
    this.settings = settings;
    this.layout = layout;
    List<Column> columns = new ArrayList<>(ALWAYS);
    if (settings.threshold() != null) {
      columns.addAll(Column.doubles(ABOVE));
    }
    if (layout.isTimed()) {
      columns.add(layout.timeColumn(Layout.LAST_TIME));
      columns.add(layout.timeColumn(AS_OF));
    }
    schema = layout.groups().before(columns);
    double tail = (1 - settings.learning().level()) / 2;
    lower = GammaQuantile.below(tail);
    upper = GammaQuantile.above(tail);
  }

  Schema schema() {
    return schema;
  }

  /**
   * The rows of some groups. Notes each one's interval in {@code bounds}, as two numbers, for the
   * picture.
   */
  BlockBuilder rows(int from, int to, Rates rates, double[] bounds) {
    BlockBuilder rows = new BlockBuilder(schema, to - from);
    // Groups with the same prior and the same number of events share their quantiles.
    Map<Double, Quantiles> known = new HashMap<>();
    Timeline timeline = rates.timeline();
    Object asOf = timeline.cell(timeline.newest());
    for (int group = from; group < to; group++) {
      Gamma prior = rates.prior(group);
      CountSummary summary = rates.summaries().get(group);
      Gamma posterior = prior.after(summary);
      double alpha = posterior.shape();
      double beta = posterior.rate();
      rates.groups().start(rows, group);
      if (posterior.isProper()) {
        Quantiles q =
            known.computeIfAbsent(
                alpha, a -> new Quantiles(lower.of(a), median.of(a), upper.of(a)));
        bounds[2 * group] = q.lower() / beta;
        bounds[2 * group + 1] = q.upper() / beta;
        rows.number(alpha / beta)
            .number(bounds[2 * group])
            .number(bounds[2 * group + 1])
            .number(q.median() / beta);
        rows.number(Math.max(0, alpha - 1) / beta)
            .number(Math.sqrt(alpha) / beta)
            .number(alpha / beta / beta);
      } else {
        rows.missing(ESTIMATES.size());
      }
      rows.number(alpha).number(beta).number(prior.shape()).number(prior.rate());
      rows.number(summary.totalExposure() / beta)
          .number(summary.totalEvents())
          .number(summary.totalExposure());
      rows.number(summary.rows()).number(summary.logEvidence(prior)).number(summary.dispersion());
      Double threshold = settings.threshold();
      if (threshold != null) {
        double scaled = Math.min(beta * threshold, Double.MAX_VALUE);
        rows.number(posterior.isProper() ? GammaTail.above(alpha, scaled) : Double.NaN);
      }
      if (layout.isTimed()) {
        rows.value(timeline.lastCell(group)).value(asOf);
      }
    }
    return rows;
  }
}

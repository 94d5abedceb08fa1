package org.bayesnodes.operation.predict;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.posterior.Posterior;
import org.jspecify.annotations.Nullable;

/**
 * Counts the predictions that need a word: those without a usable interval, and the extrapolated.
 */
final class PredictionNotes {
  private static final double ROUNDING = 1e-9;

  private final int lower;
  private final int upper;
  private final int flag;
  private final boolean discrete;
  private final Schema appended;
  private long extrapolated;
  private long withoutInterval;
  private long withoutWidth;
  private int firstGroupWithout = Integer.MAX_VALUE;

  PredictionNotes(Traits traits, PredictorSettings settings, Schema appended) {
    List<String> names = Output.names(PredictionBlock.outputs(traits, settings));
    this.lower = names.indexOf(ForecastOutputs.LOWER.name());
    this.upper = names.indexOf(ForecastOutputs.UPPER.name());
    this.flag = names.indexOf(PredictionBlock.EXTRAPOLATED.name());
    this.discrete = traits.isDiscrete();
    this.appended = appended;
  }

  /** Takes results from any thread, and passes them on. A row of the group -1 has none. */
  Block count(Block results, int[] groups, IntFunction<@Nullable Fit> fits) {
    double[] lowers = results.numbers(lower);
    double[] uppers = results.numbers(upper);
    double[] flags = flag < 0 ? null : results.numbers(flag);
    int flagged = 0;
    for (int i = 0; i < groups.length; i++) {
      if (!(uppers[i] - lowers[i] > (discrete ? -1 : ROUNDING * (1 + Math.abs(lowers[i]))))
          && groups[i] >= 0) {
        noteInterval(lowers[i], groups[i], fits.apply(groups[i]));
      }
      if (flags != null && flags[i] == 1) {
        flagged++;
      }
    }
    synchronized (this) {
      extrapolated += flagged;
    }
    return results;
  }

  /** Takes an interval that is missing or very narrow. */
  private synchronized void noteInterval(double start, int group, @Nullable Fit fit) {
    if (Double.isNaN(start)) {
      withoutInterval++;
      firstGroupWithout = Math.min(firstGroupWithout, group);
    } else if (!discrete
        && fit instanceof CurveFit curve
        && curve.observedResponse().width() == 0) {
      withoutWidth++;
    }
  }

  synchronized void report(Posterior posterior, Monitor monitor) {
    if (withoutInterval > 0) {
      String remarks = String.join(" ", posterior.remarks(firstGroupWithout));
      String cause =
          remarks.isEmpty()
              ? "Their ends lie beyond the range of numbers."
              : "In %s, %s".formatted(posterior.groups().name(firstGroupWithout), remarks);
      monitor.note(
          new Occurrences(
              "Intervals are missing for %s. " + cause.replace("%", "%%"), withoutInterval, "row"));
    }
    monitor.note(
        new Occurrences(
            "Intervals show only rounding for %s: the model learned from a constant target, so the noise cannot be estimated.",
            withoutWidth, "row"));
    if (flag >= 0) {
      monitor.note(
          new Occurrences(
              "The model is extrapolated for %s: see the column %s. That assumes that the pattern goes on.",
              extrapolated, "row", Map.of(flag, appended.column(flag).name())));
    }
  }
}

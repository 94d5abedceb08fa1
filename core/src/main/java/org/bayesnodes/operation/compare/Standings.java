package org.bayesnodes.operation.compare;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.data.time.Periods;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.StoredPeriods;
import org.jspecify.annotations.Nullable;

/**
 * The posteriors by which a lineup's groups are compared. There are none where the data cannot
 * favour any group yet.
 *
 * @param overall for finding the best, and for the average
 * @param fromBaseline for contrasts with the baseline. They differ from the overall ones where the
 *     baseline has run in other periods than most.
 * @param average null where the groups are compared with a baseline
 */
record Standings(
    Lineup lineup,
    SharedPeriods periods,
    List<ParameterDistribution> overall,
    List<ParameterDistribution> fromBaseline,
    @Nullable Average average) {
  /** {@code stored} is null where the groups are compared by their totals. */
  static Standings of(
      Lineup lineup, Posterior posterior, @Nullable StoredPeriods stored, Against against) {
    List<Contender> contenders =
        lineup.groups().stream()
            .map(group -> Objects.requireNonNull(Lineup.contender(posterior, group)))
            .toList();
    // Edited values have no totals, and the periods of the rows before the edit no longer count.
    SharedPeriods periods =
        stored == null
            ? new SharedPeriods(contenders, List.of(), Double.POSITIVE_INFINITY)
            : new SharedPeriods(
                contenders,
                lineup.groups().stream()
                    .map(group -> hasData(posterior, group) ? stored.of(group) : Periods.NONE)
                    .toList(),
                stored.halfLife());
    Contender model = contenders.get(0);
    int baseline = against == Against.BASELINE ? lineup.baseline() : -1;
    boolean pair = contenders.size() == 2;
    List<ParameterDistribution> overall = model.compared(periods.seenFrom(pair ? baseline : -1));
    return new Standings(
        lineup,
        periods,
        overall,
        pair || baseline < 0 || !periods.count()
            ? overall
            : model.compared(periods.seenFrom(baseline)),
        against == Against.AVERAGE && overall.size() > 1 ? new Average(contenders, overall) : null);
  }

  private static boolean hasData(Posterior posterior, int group) {
    return Objects.requireNonNull(Lineup.contender(posterior, group)).size() > 0;
  }
}

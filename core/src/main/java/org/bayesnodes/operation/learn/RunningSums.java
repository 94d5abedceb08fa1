package org.bayesnodes.operation.learn;

import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Feeds rows to a model's running sums. A half-life weighs them in one pass, though the newest time
 * is known only at the end: each group's sums stand as of an anchor time. The anchor moves rarely,
 * so that rounding does not build up over many small steps.
 */
final class RunningSums<S> implements Accumulator<S> {
  /** The weight of a row that lies four half-lives after the anchor. */
  private static final double HEAVIEST = 16;

  private final Summariser.Tally<S> tally;
  private final @Nullable HalfLife halfLife;
  private final PerGroup<Moment> anchors = new PerGroup<>();

  private final MergedSummaries<S> pieces;

  RunningSums(Storage<S> storage, Summariser.Tally<S> tally, @Nullable HalfLife halfLife) {
    this.tally = tally;
    this.halfLife = halfLife;
    pieces = new MergedSummaries<>(storage, halfLife);
  }

  @Override
  public void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    for (int i = 0; i < groups.length; i++) {
      int group = groups[i];
      if (group >= 0) {
        double weight = halfLife == null ? 1 : weight(halfLife, group, times[i]);
        tally.add(group, response[i], rows.size(i), weight);
        if (tally instanceof PeriodTally<?> periods) {
          periods.enter(group, times[i].day(), response[i], rows.size(i));
        }
      }
    }
  }

  private double weight(HalfLife halfLife, int group, Moment time) {
    Moment anchor = anchors.get(group);
    if (anchor != null) {
      double weight = halfLife.weight(time, anchor);
      if (weight <= HEAVIEST) {
        return weight;
      }
      tally.fade(group, halfLife.weight(anchor, time));
    }
    anchors.set(group, time);
    return 1;
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    pieces.add(group, piece, last);
  }

  @Override
  public S summary(int group, @Nullable Moment now, Monitor monitor) {
    S merged = pieces.of(group, now);
    return merged != null
        ? merged
        : pieces.followedBy(group, tally.summary(group), anchors.get(group), now);
  }
}

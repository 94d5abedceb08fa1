package org.bayesnodes.counts;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogGamma;
import org.bayesnodes.distribution.Saddlepoint;
import org.bayesnodes.model.Summariser;
import org.bayesnodes.value.PerGroup;

/**
 * Sums the rows of each group. Small counts go into plain sums, which lie side by side in one array
 * and are turned into a summary every few hundred rows. For large counts those sums would cancel,
 * so each is merged as a summary of its own.
 */
final class Tallies implements Summariser.Tally<RateHistory> {
  private static final int SMALL = 64;
  private static final int RUN = 256;
  private static final double[] LOG_FACTORIAL =
      IntStream.range(0, SMALL).mapToDouble(c -> LogGamma.value(c + 1.0)).toArray();

  private static final int ROWS = 0;
  private static final int EVENTS = 1;
  private static final int EXPOSURE = 2;
  private static final int SQUARES = 3; // Σ c²/e
  private static final int LOGS = 4; // Σ c log e − log c!
  private static final int STRIDE = 5;

  private final PerGroup<CountSummary> merged = new PerGroup<>();
  private double[] sums = new double[0];
  private final boolean evidence;

  /** Where no group can have an {@code evidence}, its logarithm for each row is left out. */
  Tallies(boolean evidence) {
    this.evidence = evidence;
  }

  @Override
  public void add(int group, double response, double size, double weight) {
    double count = weight * response;
    double exposure = weight * size;
    if (count >= SMALL) {
      add(group, CountSummary.of(count, exposure, 1, 0, 0));
      return;
    }
    int at = group * STRIDE;
    if (at >= sums.length) {
      sums = Arrays.copyOf(sums, 2 * (at + STRIDE));
    }
    double[] s = sums;
    s[at + EVENTS] += count;
    s[at + EXPOSURE] += exposure;
    s[at + SQUARES] += count * count / exposure;
    s[at + LOGS] +=
        evidence
            ? (exposure == 1 ? 0 : count * Math.log(exposure)) - LOG_FACTORIAL[(int) count]
            : Double.NaN;
    if (++s[at + ROWS] == RUN) {
      settle(group);
    }
  }

  private void add(int group, CountSummary summary) {
    CountSummary known = merged.get(group);
    merged.set(group, known == null ? summary : known.plus(summary));
  }

  @Override
  public void fade(int group, double weight) {
    settle(group);
    merged.set(group, total(group).faded(weight));
  }

  private void settle(int group) {
    merged.set(group, total(group));
    if (group * STRIDE < sums.length) {
      Arrays.fill(sums, group * STRIDE, (group + 1) * STRIDE, 0);
    }
  }

  @Override
  public RateHistory summary(int group) {
    return RateHistory.of(total(group));
  }

  private CountSummary total(int group) {
    CountSummary known = Objects.requireNonNullElse(merged.get(group), CountSummary.EMPTY);
    int at = group * STRIDE;
    if (at >= sums.length || sums[at + ROWS] == 0) {
      return known;
    }
    double events = sums[at + EVENTS];
    double exposure = sums[at + EXPOSURE];
    double scatter = sums[at + SQUARES] - events * events / exposure;
    boolean even =
        scatter < 1e-14 * sums[at + SQUARES]; // All rows have one rate; the rest is rounding.
    double logSplit =
        sums[at + LOGS] + events * (Math.log(events / exposure) - 1) - Saddlepoint.logPeak(events);
    return known.plus(
        CountSummary.of(events, exposure, sums[at + ROWS], even ? 0 : scatter, logSplit));
  }
}

package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.time.Periods;

/** A model's running sums, and beside them each group's sums by period. */
final class PeriodTally<S> implements Summariser.Tally<PeriodLearner.Summary<S>> {
  private final Summariser.Tally<S> model;
  private final PerGroup<Pending> pending = new PerGroup<>();

  /** A group's periods, and a few days that have yet to be packed into them. */
  private static final class Pending {
    private static final int MOST_DAYS = 32;

    private Periods packed = Periods.NONE;
    private long[] days = new long[1];

    /** For each day, its size and its total. */
    private double[] sums = new double[2];

    private int count;

    void add(long day, double size, double total) {
      int at = count - 1;
      while (at >= 0 && days[at] != day) {
        at--;
      }
      if (at < 0) {
        makeRoom();
        at = count++;
        days[at] = day;
      }
      sums[2 * at] += size;
      sums[2 * at + 1] += total;
    }

    private void makeRoom() {
      if (count == MOST_DAYS) {
        packed = periods();
        count = 0;
        Arrays.fill(sums, 0);
      } else if (count == days.length) {
        days = Arrays.copyOf(days, 2 * count);
        sums = Arrays.copyOf(sums, 4 * count);
      }
    }

    Periods periods() {
      List<Periods.Period> more = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        more.add(new Periods.Period(days[i], sums[2 * i], sums[2 * i + 1]));
      }
      return packed.plus(more, Periods.UNDATED);
    }
  }

  /** Whether a response is a mean, which its size weighs, and not a count. */
  private final boolean averages;

  /** Filled days get their sizes from the calendar, and a day may come in several batches. */
  private final boolean filled;

  PeriodTally(Summariser.Tally<S> model, boolean averages, boolean filled) {
    this.model = model;
    this.averages = averages;
    this.filled = filled;
  }

  /** Enters a row under its day. The model gets it through {@link #add}. */
  void enter(int group, long day, double response, double size) {
    pending
        .getOrCreate(group, Pending::new)
        .add(day, filled ? 0 : size, averages ? response * size : response);
  }

  @Override
  public void add(int group, double response, double size, double weight) {
    model.add(group, response, size, weight);
  }

  @Override
  public void fade(int group, double weight) {
    model.fade(group, weight);
  }

  @Override
  public PeriodLearner.Summary<S> summary(int group) {
    Pending own = pending.get(group);
    return new PeriodLearner.Summary<>(
        model.summary(group), own == null ? Periods.NONE : own.periods());
  }
}

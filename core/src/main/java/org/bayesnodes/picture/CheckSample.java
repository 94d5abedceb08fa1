package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.bayesnodes.picture.Figure.Check;
import org.bayesnodes.picture.Figure.ControlPanel;
import org.bayesnodes.picture.Figure.Scale;

/**
 * Collects one group's rows for a control chart, in bounded memory. Alarms have a sample of their
 * own, so that the few among a million ordinary rows are all shown.
 */
public final class CheckSample {
  /** The most ordinary rows that are kept, and the most alarms. */
  static final int LIMIT = 1000;

  private final Reservoir ordinary = new Reservoir();
  private final Reservoir alarms = new Reservoir();

  public void add(Check check) {
    (check.alarm() ? alarms : ordinary).add(check);
  }

  public ControlPanel panel(String title, String xLabel, String yLabel, Scale scale) {
    List<Check> checks = Stream.concat(ordinary.kept.stream(), alarms.kept.stream()).toList();
    return new ControlPanel(
        title, xLabel, yLabel, scale, checks, ordinary.seen + alarms.seen, alarms.seen);
  }

  private static final class Reservoir {
    final List<Check> kept = new ArrayList<>();
    final SplittableRandom random = new SplittableRandom(1);
    long seen;

    void add(Check check) {
      long place = random.nextLong(++seen);
      if (kept.size() < LIMIT) {
        kept.add(check);
      } else if (place < LIMIT) {
        kept.set((int) place, check);
      }
    }
  }
}

package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * How something is timed: warm-up runs for a while, then the median of timed runs.
 *
 * @param seconds how long to warm up, and how long to go on with timed runs
 * @param leastRuns the fewest timed runs
 */
public record Clock(double seconds, int leastRuns) {
  /** One run, without a warm-up. */
  public static final Clock ONCE = new Clock(0, 1);

  private static final int MOST_RUNS = 101;

  /** Work that may fail. */
  public interface Step {
    void run() throws Exception;
  }

  /** The median time in seconds. {@code prepare} comes before each run, and is not timed. */
  public double median(Step prepare, Step work) throws Exception {
    if (seconds > 0) {
      runs(prepare, work, 1);
    }
    return median(times(prepare, work));
  }

  public static double median(List<Double> times) {
    List<Double> sorted = times.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** The timed runs alone, without a warm-up. */
  public List<Double> times(Step prepare, Step work) throws Exception {
    return runs(prepare, work, leastRuns);
  }

  private List<Double> runs(Step prepare, Step work, int least) throws Exception {
    List<Double> times = new ArrayList<>();
    double end = now() + seconds;
    while (times.size() < least || (now() < end && times.size() < MOST_RUNS)) {
      prepare.run();
      double start = now();
      work.run();
      times.add(now() - start);
    }
    return times;
  }

  private static double now() {
    return System.nanoTime() / 1e9;
  }
}

package org.bayesnodes.operation.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bayesnodes.math.distribution.Beta;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.picture.Figure;

/** Collects the observed shares of rows with like probabilities, over all groups. */
final class Calibration {
  private static final int BINS = 10;

  /** Rows are summed in so many cells for each unit of log odds, and a bin is a run of cells. */
  private static final int CELLS = 50;

  private static final class Sums {
    double trials;
    double successes;
    double expected;
    double variance;

    void add(double moreTrials, double moreSuccesses, double moreExpected, double moreVariance) {
      trials += moreTrials;
      successes += moreSuccesses;
      expected += moreExpected;
      variance += moreVariance;
    }

    /** Jeffreys's interval, of as many independent trials as would vary this much. */
    Figure.Share share(double level) {
      double binomial = expected * (1 - expected / trials);
      double worth = variance > binomial ? binomial / variance : 1;
      return new Figure.Share(
          expected / trials,
          successes / trials,
          new Beta(worth * successes + 0.5, worth * (trials - successes) + 0.5).interval(level));
    }
  }

  private final Map<Long, Sums> cells = new TreeMap<>();
  private double trials;

  /** Takes a row with at least one trial. */
  void add(ScoredBlock block, int row) {
    double size = block.exposure(row);
    trials += size;
    cells
        .computeIfAbsent(
            Math.round(CELLS * Link.LOG_ODDS.of(block.means[row] / size)), cell -> new Sums())
        .add(size, block.observed[row], block.means[row], block.variances[row]);
  }

  Figure figure(String observed, double level) {
    List<Figure.Share> shares = new ArrayList<>();
    Sums bin = new Sums();
    double passed = 0;
    for (Sums cell : cells.values()) {
      bin.add(cell.trials, cell.successes, cell.expected, cell.variance);
      double before = Math.floor(BINS * passed / trials);
      passed += cell.trials;
      if (Math.floor(BINS * passed / trials) > before) {
        shares.add(bin.share(level));
        bin = new Sums();
      }
    }
    return shares.isEmpty()
        ? new Figure.Empty("There are no rows to show.")
        : new Figure.Calibration(observed, shares, level);
  }
}

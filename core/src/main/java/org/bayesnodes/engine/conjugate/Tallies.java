package org.bayesnodes.engine.conjugate;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.engine.dispersion.Scatter;

/**
 * Sums the rows of each group. Small counts go into plain sums, which lie side by side and are
 * turned into a summary every few hundred rows. For large counts those sums would cancel, and for
 * extreme sizes they would overflow, so each such row is merged as a summary of its own.
 */
final class Tallies implements Summariser.Tally<TotalsAndPrior> {
  private static final int SMALL = 64;
  private static final double EXTREME = 1e90;
  private static final int RUN = 256;

  /** The groups whose sums share an array. More groups add arrays, so that nothing is copied. */
  private static final int PAGE = 256;

  // A row has the count c, the size e and the weight w. The time goes into fetching a group's sums
  // from memory, so it has only those that do not follow from the others.
  private static final int ROWS = 0;
  private static final int COUNT = 1; // Σ wc
  private static final int SQUARED_COUNT = 2; // Σ wc²
  private static final int PLAIN_SUMS = 3;

  private static final int SIZE = 3; // Σ we
  private static final int PEARSON = 4; // Σ wc²/e
  private static final int SIZED_COUNT = 5; // Σ wce
  private static final int SQUARED_SIZE = 6; // Σ we²
  private static final int INVERSE_SIZE = 7; // Σ w/e
  private static final int CUBED_SHARE = 8; // Σ (we)³
  private static final int SIZED_SUMS = 9;

  private static final int WEIGHT = 9; // Σ w
  private static final int WEIGHTED_SIZE = 10; // Σ w²e
  private static final int SQUARED_SHARE = 11; // Σ (we)²
  private static final int WEIGHTED_SUMS = 12;

  private final Family family;
  private final boolean evidence;
  private final int width;

  /** For an evidence, the sum of the log factors follows a group's other sums. */
  private final int stride;

  private final PerGroup<Totals> merged = new PerGroup<>();
  private double[][] pages = new double[0][];

  /**
   * Starts without rows.
   *
   * @param evidence whether any group can have one; it costs a logarithm for each row
   * @param sized whether a size may differ from 1
   * @param weighted whether a weight may
   */
  Tallies(Family family, boolean evidence, boolean sized, boolean weighted) {
    this.family = family;
    this.evidence = evidence;
    width = weighted ? WEIGHTED_SUMS : sized ? SIZED_SUMS : PLAIN_SUMS;
    stride = evidence ? width + 1 : width;
  }

  @Override
  public void add(int group, double count, double size, double weight) {
    double share = weight * size;
    if (count >= SMALL || !(share > 1 / EXTREME && size < EXTREME)) {
      addAlone(group, count, size, weight);
      return;
    }
    if (!hasPage(group)) {
      addPages(group);
    }
    double[] s = page(group);
    int at = start(group);
    double weighted = weight * count;
    s[at + COUNT] += weighted;
    s[at + SQUARED_COUNT] += weighted * count;
    if (width >= SIZED_SUMS) {
      double inverse = weight / size;
      s[at + SIZE] += share;
      s[at + PEARSON] += inverse * count * count;
      s[at + SIZED_COUNT] += share * count;
      s[at + SQUARED_SIZE] += share * size;
      s[at + INVERSE_SIZE] += inverse;
      s[at + CUBED_SHARE] += share * share * share;
    }
    if (width == WEIGHTED_SUMS) {
      s[at + WEIGHT] += weight;
      s[at + WEIGHTED_SIZE] += share * weight;
      s[at + SQUARED_SHARE] += share * share;
    }
    if (evidence) {
      s[at + width] += family.logFactor(count, size);
    }
    if (++s[at + ROWS] == RUN) {
      settle(group);
    }
  }

  private boolean hasPage(int group) {
    return group / PAGE < pages.length;
  }

  private double[] page(int group) {
    return pages[group / PAGE];
  }

  private int start(int group) {
    return (group & (PAGE - 1)) * stride;
  }

  private void addPages(int group) {
    int known = pages.length;
    pages = Arrays.copyOf(pages, group / PAGE + 1);
    for (int page = known; page < pages.length; page++) {
      pages[page] = new double[PAGE * stride];
    }
  }

  private void addAlone(int group, double count, double size, double weight) {
    Totals row =
        Totals.of(count, size, 1, 1, evidence ? 0 : Double.NaN, Scatter.even(count, size, 1, 0));
    row = weight == 1 ? row : row.faded(weight);
    Totals known = merged.get(group);
    merged.set(group, known == null ? row : known.plus(row, family));
  }

  @Override
  public void fade(int group, double weight) {
    settle(group);
    merged.set(group, total(group).faded(weight));
  }

  private void settle(int group) {
    merged.set(group, total(group));
    if (hasPage(group)) {
      Arrays.fill(page(group), start(group), start(group) + stride, 0);
    }
  }

  @Override
  public TotalsAndPrior summary(int group) {
    return TotalsAndPrior.of(total(group));
  }

  private Totals total(int group) {
    Totals known = Objects.requireNonNullElse(merged.get(group), Totals.EMPTY);
    if (!hasPage(group) || page(group)[start(group) + ROWS] == 0) {
      return known;
    }
    double[] sums = page(group);
    int at = start(group);
    double rows = sums[at + ROWS];
    double count = sums[at + COUNT];
    Scatter scatter =
        width >= SIZED_SUMS
            ? scatter(sums, at)
            : Scatter.even(count, rows, rows, centred(sums[at + SQUARED_COUNT], count, rows));
    double logSplit = rows == 1 ? 0 : Double.NaN;
    if (evidence && rows > 1) {
      logSplit = sums[at + width] - family.logFactor(count, scatter.size());
    }
    return known.plus(
        Totals.of(count, scatter.size(), rows, scatter.meanWeight(), logSplit, scatter), family);
  }

  private Scatter scatter(double[] sums, int at) {
    boolean weighted = width == WEIGHTED_SUMS;
    double size = sums[at + SIZE];
    double mean = sums[at + COUNT] / size;
    double squares = centred(sums[at + PEARSON], sums[at + COUNT], size);
    double deviation = sums[at + SIZED_COUNT] - mean * sums[at + SQUARED_SIZE];
    double sized = sums[at + SQUARED_COUNT] - mean * (sums[at + SIZED_COUNT] + deviation);
    return new Scatter(
        size,
        sums[at + (weighted ? WEIGHT : ROWS)],
        weighted ? sums[at + WEIGHTED_SIZE] / size : 1,
        mean,
        squares,
        squares == 0 ? 0 : Math.max(0, sized / size),
        squares == 0 ? 0 : deviation / size,
        sums[at + SQUARED_SIZE] / size,
        sums[at + INVERSE_SIZE] / size,
        sums[at + (weighted ? SQUARED_SHARE : SQUARED_SIZE)] / (size * size),
        sums[at + CUBED_SHARE] / (size * size * size));
  }

  /** Σπδ² from Σc²/e. Where all rows have one mean, what is left is rounding. */
  private static double centred(double squares, double count, double size) {
    double rest = squares - count * count / size;
    return rest < 1e-14 * squares ? 0 : rest / size;
  }
}

package org.bayesnodes.operation.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.math.distribution.Chebyshev;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.math.distribution.Tabulated;

/**
 * Which of several independent parameters is the best, and what each falls short of the best.
 *
 * <p>With F_j the probability that parameter j is worse than x, P(i is best) = ∫ f_i Π F_j over j ≠
 * i. The expected loss of i is ∫ F_i (1 − Π F_j) dx. That is integrated only for the best mean,
 * since each other's loss is greater by the difference of their means.
 */
final class Contest {
  private static final double TOLERANCE = 1e-10;
  private static final int HALVING_LIMIT = 30;

  private final List<Contrast.Side> sides;
  private final Runnable checkCancel;

  /** A place u = direction × t is the better, the higher it is. */
  private final int direction;

  private final int leader;
  private final double tolerance;
  private final double[] best;
  private double leaderLoss;

  /** {@code checkCancel} is called many times a second, and may throw. */
  Contest(List<Contrast.Side> sides, Better better, Runnable checkCancel) {
    this.sides = List.copyOf(sides);
    this.checkCancel = checkCancel;
    direction = better == Better.HIGHER ? 1 : -1;
    best = new double[sides.size()];
    int top = 0;
    double rounding = 0;
    double start = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < best.length; i++) {
      top = direction * sides.get(i).mean() > direction * sides.get(top).mean() ? i : top;
      rounding = Math.max(rounding, table(i).rounding());
      start = Math.max(start, edge(table(i), 0));
    }
    leader = top;
    tolerance = Math.max(TOLERANCE, 30 * rounding);
    // Before the last table starts, nobody is best, and the leader is beaten for certain.
    Tabulated own = table(leader);
    for (int panel = 0; panel < own.panels() && edge(own, panel) < start; panel++) {
      addCertainLoss(edge(own, panel), Math.min(start, edge(own, panel + 1)), 0);
    }
    double from = start;
    for (int[] rivals = rivals(from); rivals.length > 0; rivals = rivals(from)) {
      double to = reach(rivals, from);
      integrate(rivals, from, to, 0);
      from = to;
    }
  }

  double probabilityOfBest(int index) {
    return Math.min(1, best[index]);
  }

  double expectedLoss(int index) {
    return leaderLoss + Math.abs(sides.get(leader).mean() - sides.get(index).mean());
  }

  private Tabulated table(int index) {
    return sides.get(index).table();
  }

  /** The u of a table's edge, counted from its worse end. */
  private double edge(Tabulated table, int index) {
    return direction * table.edge(direction > 0 ? index : table.panels() - index);
  }

  /** The parameters that can still be better than u. */
  private int[] rivals(double u) {
    return IntStream.range(0, best.length)
        .filter(i -> edge(table(i), table(i).panels()) > u)
        .toArray();
  }

  /**
   * The end of a piece that spans at most two panels of any rival, so that it misses no peak. A
   * table's last two hold next to nothing, and stopping at each table's end would take a piece for
   * every group.
   */
  private double reach(int[] rivals, double from) {
    double to = Double.POSITIVE_INFINITY;
    double end = from;
    for (int rival : rivals) {
      Tabulated table = table(rival);
      int panel = table.panel(direction * from);
      int passed = direction > 0 ? panel : table.panels() - 1 - panel;
      to = passed + 2 < table.panels() ? Math.min(to, edge(table, passed + 2)) : to;
      end = Math.max(end, edge(table, table.panels()));
    }
    return Math.max(Math.min(to, end), Math.nextUp(from));
  }

  private void addCertainLoss(double from, double to, int halvings) {
    double[] loss = loss(t -> 1, from, to);
    double length = to - from;
    if (isExact(loss, 1e-3 * sides.get(leader).sd() / length) || halvings == HALVING_LIMIT) {
      leaderLoss += length * Chebyshev.mean(loss);
    } else {
      addCertainLoss(from, from + length / 2, halvings + 1);
      addCertainLoss(from + length / 2, to, halvings + 1);
    }
  }

  private void integrate(int[] rivals, double from, double to, int halvings) {
    checkCancel.run();
    double[][] wins = new double[rivals.length][];
    double[][] worse = new double[rivals.length][];
    for (int r = 0; r < rivals.length; r++) {
      Tabulated table = table(rivals[r]);
      wins[r] = Chebyshev.sample(u -> table.density(direction * u), from, to);
      worse[r] = Chebyshev.sample(u -> table.tail(direction * u, direction < 0), from, to);
    }
    double[] anyWins = multiplyByOthers(wins, worse);
    double[] loss = loss(t -> beaten(rivals, t), from, to);
    double length = to - from;
    boolean exact =
        isExact(anyWins, 1e-3 / length) && isExact(loss, 1e-3 * sides.get(leader).sd() / length);
    if (exact || halvings == HALVING_LIMIT) {
      for (int r = 0; r < rivals.length; r++) {
        best[rivals[r]] += length * Chebyshev.mean(wins[r]);
      }
      leaderLoss += length * Chebyshev.mean(loss);
    } else {
      integrate(rivals, from, from + length / 2, halvings + 1);
      integrate(rivals, from + length / 2, to, halvings + 1);
    }
  }

  private boolean isExact(double[] values, double small) {
    return !(Chebyshev.error(values) > tolerance * Math.max(Chebyshev.mean(values), small));
  }

  /** Multiplies each rival's values by the factors of all the others, and adds the rivals up. */
  private static double[] multiplyByOthers(double[][] values, double[][] factors) {
    double[] sums = new double[Chebyshev.POINTS];
    double[] before = new double[Chebyshev.POINTS];
    double[] after = new double[Chebyshev.POINTS];
    Arrays.fill(before, 1);
    Arrays.fill(after, 1);
    for (int r = 0; r < values.length; r++) {
      for (int j = 0; j < sums.length; j++) {
        values[r][j] *= before[j];
        before[j] *= factors[r][j];
      }
    }
    for (int r = values.length - 1; r >= 0; r--) {
      for (int j = 0; j < sums.length; j++) {
        values[r][j] *= after[j];
        after[j] *= factors[r][j];
        sums[j] += values[r][j];
      }
    }
    return sums;
  }

  /** The probability that a rival of the leader is better than t. */
  private double beaten(int[] rivals, double t) {
    double beaten = 0;
    for (int rival : rivals) {
      beaten += rival == leader ? 0 : (1 - beaten) * table(rival).tail(t, direction > 0);
    }
    return beaten;
  }

  /** The probability that the leader is worse than u and another is better, times dx/du. */
  private double[] loss(DoubleUnaryOperator beaten, double from, double to) {
    Tabulated own = table(leader);
    return Chebyshev.sample(
        u -> {
          double t = direction * u;
          return own.tail(t, direction < 0) * beaten.applyAsDouble(t) * own.link().slope(t);
        },
        from,
        to);
  }
}

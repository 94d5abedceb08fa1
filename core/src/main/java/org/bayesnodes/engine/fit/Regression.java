package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Responses;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;
import org.jspecify.annotations.Nullable;

/** Fits one group: chooses the likelihood, finds the terms, and brings in all the rows. */
public final class Regression {
  /** A series grows by ratios more often than by steps, so its log starts with this lead. */
  private static final double SERIES_LEAD = 1;

  /** Few rows fit anything, so the margin grows by this number over the rows. */
  private static final double FEW_ROWS = 30;

  /** The rounds that each likelihood gets before one is chosen, and the most after that. */
  private static final int TRIAL_ROUNDS = 2;

  private static final int ROUNDS = 8;

  /**
   * By how much a later likelihood must beat the first, and a plain curve a series, in log density.
   */
  private static final double MARGIN = 1.5;

  private static final double CURVE_MARGIN = 5;

  /** The likelihood of a group with more rows is chosen on this many. */
  private static final int TRIAL_ROWS = 1500;

  /** A series' steps times its coefficients stay below this, which bounds its memory. */
  private static final int MOST_SUMS = 1 << 20;

  /** A category with more levels is absorbed even in the place of a series' steps. */
  private static final int MOST_BESIDE_STEPS = 1000;

  private static final int MOST_PASSES = 5;

  /**
   * Under a link that bends, a sample of one row in {@code FAR} is too far off for one Newton step.
   * A first step on one row in {@code STRIDE} then saves a whole pass.
   */
  private static final int FAR = 400;

  private static final int STRIDE = 10;

  /**
   * Equal rows are all taken or all left. Where that moves their number by more than this share,
   * they are no fair sample, and that step is not made.
   */
  private static final double EVEN = 0.02;

  private static final int ROWS_FOR_CURVE = 100;

  /** So many rows suffice to see that a fit is not exact. */
  private static final int EXACT_ROWS = 100;

  /** All the rows of a group, of which a fit holds a sample. */
  @FunctionalInterface
  public interface AllObservations {
    double[] sum(RowPass pass);
  }

  private final Responses responses;

  private Regression(Responses responses) {
    this.responses = responses;
  }

  /**
   * The fit, and what can be read from it.
   *
   * @param candidates gives the likelihoods to choose among, the plainest first
   * @param all null where the rows are all that there are
   */
  public static Findings fit(
      Request request,
      Observations rows,
      Function<Responses, List<Likelihood>> candidates,
      @Nullable AllObservations all) {
    Regression regression = new Regression(new Responses(rows.y(), rows.size(), rows.count()));
    // Single outcomes at even steps are a dose and its response, rather than a series.
    boolean steps = all == null && !regression.responses.isYesOrNo();
    Fitting fitting =
        regression.chosen(new Frame(request, rows, steps), candidates.apply(regression.responses));
    fitting.settle(fitting.bends() ? ROUNDS : ROUNDS / 2);
    TermSearch search = new TermSearch(fitting, new Calendar(fitting.frame));
    if (!isExact(fitting.fit) && search.run(all != null)) {
      fitting.settle(ROUNDS / 2);
      // Where the noise turns out to be small, a curve may need more cells after all.
      for (int round = 0; round < 2 && search.refine(); round++) {
        fitting.settle(ROUNDS / 2);
      }
    }
    double[] values = rows.y().clone();
    double gap = all == null ? 0 : passes(fitting, all, values);
    return new Report(fitting, search, values, gap).findings();
  }

  private Fitting chosen(Frame frame, List<Likelihood> candidates) {
    Fitting exact = exact(frame, candidates.get(0));
    if (exact != null) {
      return exact;
    }
    if (candidates.size() == 1 && !frame.isSeriesByStepsAlone()) {
      return started(frame, candidates.get(0));
    }
    Frame trial = frame;
    if (frame.axis < 0 && frame.rows.length() > 2 * TRIAL_ROWS) {
      trial = new Frame(frame.request, thinned(frame), false);
    }
    Fitting best = null;
    double bestScore = Double.NEGATIVE_INFINITY;
    Likelihood winner = candidates.get(0);
    for (Likelihood candidate : candidates) {
      Fitting fitting = started(trial, candidate);
      double foresight = fitting.foresight();
      double margin =
          best == null ? 0 : (trial.axis < 0 ? MARGIN : -SERIES_LEAD) + FEW_ROWS / frame.total;
      double score = (Double.isNaN(foresight) ? tried(fitting) : foresight) - margin;
      if (best == null || score > bestScore) {
        best = fitting;
        bestScore = score;
        winner = candidate;
      }
    }
    Fitting chosen =
        trial.rows.length() == frame.rows.length()
            ? Objects.requireNonNull(best)
            : started(frame, winner);
    return frame.isSeriesByStepsAlone() ? seriesOrCurve(chosen, candidates.get(0)) : chosen;
  }

  /** The leave-one-out log density after a few rounds. */
  private static double tried(Fitting fitting) {
    fitting.settle(TRIAL_ROUNDS);
    return fitting.score();
  }

  /**
   * A short series that bends freely is forecast better by its dynamics, however well a curve fits.
   */
  private Fitting seriesOrCurve(Fitting series, Likelihood plainest) {
    Frame frame = series.frame;
    Fitting curve = started(new Frame(frame.request, frame.rows, false), plainest);
    boolean allowed =
        frame.total >= ROWS_FOR_CURVE
            || new Forms(curve, curve.fit).degree(frame.axis) < Term.CURVED;
    return allowed && tried(curve) > tried(series) + CURVE_MARGIN ? curve : series;
  }

  /**
   * The fit by the lowest polynomials that pass through all rows, with rows to spare; else null.
   */
  private @Nullable Fitting exact(Frame given, Likelihood likelihood) {
    Frame frame =
        given.isSeriesByStepsAlone() ? new Frame(given.request, given.rows, false) : given;
    List<Term> all = new MainEffects(frame).terms(likelihood.link(), true);
    int[] rows = frame.some(EXACT_ROWS);
    double[] responses =
        Arrays.stream(rows).mapToDouble(i -> likelihood.start(frame.rows.y()[i], 1)).toArray();
    double[] ones = DoubleStream.generate(() -> 1).limit(rows.length).toArray();
    List<Term> found = null;
    for (int degree = Term.CURVED - 1; degree > 0 && likelihood.link() == Link.IDENTITY; degree--) {
      int highest = degree;
      List<Term> terms = all.stream().filter(term -> term.degree() <= highest).toList();
      Design design = new Design(terms, null);
      if (design.size() + 1 < rows.length) {
        Sums sums =
            new Points(design, rows.length, () -> frame.source(rows))
                .sums(responses, ones, new double[0], null);
        if (!sums.leaveNothing()) {
          break;
        }
        found = terms;
      }
    }
    if (found == null) {
      return null;
    }
    Fitting fitting =
        new Fitting(frame, new Noise(frame, likelihood, this.responses.width()), found, null);
    fitting.step();
    return isExact(fitting.fit) ? fitting : null;
  }

  private static boolean isExact(WeightedFit fit) {
    return fit.dispersion() < Solver.NEARLY_EXACT;
  }

  /** Some rows by their counts, each counted once, with enough of those whose y is not 0. */
  private static Observations thinned(Frame frame) {
    Observations rows = frame.rows;
    double others =
        IntStream.range(0, rows.length())
            .mapToDouble(i -> rows.y()[i] == 0 ? 0 : rows.count()[i])
            .sum();
    return rows.drawn(Math.max(TRIAL_ROWS, TRIAL_ROWS / 10.0 * frame.total / Math.max(1, others)));
  }

  private Fitting started(Frame frame, Likelihood likelihood) {
    Calendar calendar = new Calendar(frame);
    int levels =
        frame.variables.stream().mapToInt(variable -> variable.levels().size()).max().orElse(0);
    int width =
        64
            + frame.variables.stream()
                .mapToInt(variable -> Math.max(8, variable.levels().size()))
                .sum();
    Memory memory = levels > MOST_BESIDE_STEPS ? null : frame.memory(MOST_SUMS / width);
    List<Term> terms = new MainEffects(frame).terms(likelihood.link(), memory != null);
    terms.addAll(calendar.terms());
    Noise noise = new Noise(frame, likelihood, responses.width());
    return new Fitting(frame, noise, terms, memory == null ? TermSearch.absorb(terms) : memory);
  }

  /**
   * Takes Newton steps on all the rows, until another would change little. It then leaves in {@code
   * values} what each row of the sample is to predict, and gives what all rows ask for on top.
   */
  private static double passes(Fitting fitting, AllObservations all, double[] values) {
    Observations rows = fitting.frame.rows;
    boolean far = fitting.bends() && fitting.frame.total > FAR * rows.length();
    for (int pass = far ? 0 : 1; ; pass++) {
      double[] before = fitting.eta;
      double[] precisions = fitting.precisions();
      boolean rough = pass == 0;
      double[] total = all.sum(new RowPass(fitting, rough ? STRIDE : 1));
      if (rough && Math.abs(STRIDE * total[0] / fitting.frame.total - 1) > EVEN) {
        continue;
      }
      Design design = fitting.fit.design();
      fitting.solve(
          new Sums(design, fitting.fit.mean()).unpack(total, RowPass.LEADING + design.size()),
          total[0]);
      double moved = 0;
      double bent = 0;
      for (int i = 0; i < before.length; i++) {
        double square = Math.pow(fitting.eta[i] - before[i], 2);
        moved += precisions[i] * square;
        bent += precisions[i] * square * square / 4;
      }
      double sampled = Arrays.stream(fitting.counts).sum();
      fitting.countRowsOnce();
      // A move that is large against the noise has changed the residuals, and so what they say.
      boolean relearns = moved > 0.03 * sampled;
      // A link's bend leaves an error of half the squared move, which is here in standard errors.
      if (pass < MOST_PASSES
          && (rough || relearns || (fitting.bends() && bent * total[0] / sampled > 0.05))) {
        if (relearns) {
          fitting.noise.learn(fitting.leftOut(), fitting.counts);
        }
        continue;
      }
      Likelihood likelihood = fitting.likelihood();
      double[] step = Arrays.copyOf(fitting.fit.step(), design.size());
      double[] moves = fitting.points().values(step);
      Arrays.setAll(
          values,
          i ->
              likelihood.mean(before[i], rows.size()[i])
                  + likelihood.slope(before[i], rows.size()[i]) * moves[i]);
      return total[1]
          - Vectors.dot(
              step, Arrays.copyOfRange(total, RowPass.LEADING, total.length), step.length);
    }
  }
}

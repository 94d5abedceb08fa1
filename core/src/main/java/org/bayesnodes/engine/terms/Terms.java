package org.bayesnodes.engine.terms;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.contract.PredictorKind;

/** Chooses the terms of each predictor from how its values spread. It never looks at y. */
public final class Terms {
  private static final int HIGHEST_DEGREE = 3;
  private static final int SMOOTH_KNOTS = 20;
  private static final int ROUGH_KNOTS = 40;

  /** From this many rows, a lone predictor's smooth part has as many knots as the rough part. */
  private static final int MANY_ROWS = 200;

  private static final int SERIES_SMOOTH_KNOTS = 64;
  private static final int SERIES_ROUGH_KNOTS = 240;
  private static final int DRIFT_KNOTS = 16;
  private static final int DRIFT_HARMONICS = 6;
  private static final int NOISE_KNOTS = 7;

  /** Each band of harmonics ends at one of these, and has a prior variance of its own. */
  private static final int[] BANDS = {2, 6, 12};

  private static final double MEMORY = 1;
  private static final double SERIES_MEMORY = 2;
  private static final double NOISE_MEMORY = 0.05;

  /** The memory of what passes quickly in a series, in steps from row to row. */
  private static final double BRIEF_STEPS = 4;

  /** In a series, this share of the steps are the shortest. The rest may skip missing rows. */
  private static final double EVEN_SHARE = 0.8;

  private static final int FEWEST_FOR_BURSTS = 30;

  private final List<Domain> domains;
  private final List<Spread> spreads;
  private final List<Double> periods;
  private final List<Warp> warps = new ArrayList<>();
  private final int numeric;
  private final boolean series;

  /** The periods are those of the first predictor's seasons, in its units. */
  public Terms(List<Domain> domains, List<Spread> spreads, List<Double> periods) {
    this.domains = domains;
    this.spreads = spreads;
    this.periods = periods;
    int count = 0;
    for (int j = 0; j < domains.size(); j++) {
      Spread spread = spreads.get(j);
      boolean even = !bends(j) || (j == 0 && !periods.isEmpty());
      warps.add(even ? Warp.straight(spread.min(), spread.max()) : Warp.of(spread));
      count += bends(j) ? 1 : 0;
    }
    numeric = count;
    series = !domains.isEmpty() && bends(0) && looksLikeTime();
  }

  /** Whether the first predictor is a date, has seasons, or takes even steps with a row at each. */
  public boolean isSeries() {
    return series;
  }

  private boolean looksLikeTime() {
    Spread spread = spreads.get(0);
    return domains.get(0).kind() == PredictorKind.DATE
        || !periods.isEmpty()
        || (spread.distinct() == spread.rows() && spread.gap(EVEN_SHARE) < 1.203 * spread.gap(0));
  }

  /** Whether the predictor is numeric, with three values or more. */
  public boolean bends(int variable) {
    return domains.get(variable).kind() != PredictorKind.CATEGORY
        && spreads.get(variable).distinct() > 2;
  }

  /**
   * Every term that the curve may use.
   *
   * @param exponentiated whether the curve is a logarithm, where a line in a skewed x explodes
   */
  public List<Term> ofCurve(boolean exponentiated) {
    List<Term> terms = new ArrayList<>();
    for (int j = 0; j < domains.size(); j++) {
      Spread spread = spreads.get(j);
      if (!bends(j)) {
        addStep(terms, j);
        continue;
      }
      Warp warp = warps.get(j);
      int smooth = spread.rows() < MANY_ROWS || numeric > 1 ? SMOOTH_KNOTS : ROUGH_KNOTS;
      boolean timed = j == 0 && series;
      if (warp.isStraight() || !exponentiated) {
        int highest = exponentiated ? 1 : Math.min(HIGHEST_DEGREE, spread.rows() - 2);
        terms.addAll(Power.upTo(highest, j, spread, Warp.straight(spread.min(), spread.max())));
      }
      if (!warp.isStraight()) {
        terms.addAll(Power.upTo(1, j, spread, warp));
      }
      if (timed) {
        addTrend(terms);
      } else {
        terms.add(new Smooth(j, Knots.spread(spread, warp, shared(smooth)), MEMORY));
        terms.add(new Rough(j, Knots.spread(spread, warp, shared(ROUGH_KNOTS))));
      }
    }
    if (series) {
      periods.forEach(period -> addSeason(terms, period));
    }
    return terms;
  }

  /** A series has a lasting slope, a passing one, a wandering level and passing swings. */
  private void addTrend(List<Term> terms) {
    Spread spread = spreads.get(0);
    Knots coarse = Knots.recent(spread, warps.get(0), SERIES_SMOOTH_KNOTS);
    Knots fine = Knots.recent(spread, warps.get(0), SERIES_ROUGH_KNOTS);
    double brief = BRIEF_STEPS / spread.distinct();
    terms.add(new Smooth(0, coarse, SERIES_MEMORY));
    terms.add(new Smooth(0, coarse, Math.max(brief, 2.0 / SERIES_SMOOTH_KNOTS)));
    terms.add(new Rough(0, fine));
    if (spread.distinct() >= FEWEST_FOR_BURSTS) {
      terms.add(new Burst(0, fine, brief));
    }
  }

  /** The knots of one predictor among several. */
  private int shared(int knots) {
    return numeric == 1 ? knots : Math.max(4, knots * 8 / (5 * (numeric + 2)));
  }

  /** The smaller set of terms for the logarithm of the noise's scale. */
  public List<Term> ofNoise() {
    List<Term> terms = new ArrayList<>();
    for (int j = 0; j < domains.size(); j++) {
      Spread spread = spreads.get(j);
      if (!bends(j)) {
        addStep(terms, j);
        continue;
      }
      terms.addAll(Power.upTo(1, j, spread, warps.get(j)));
      if (numeric <= 6) {
        int knots = numeric == 1 ? 2 * NOISE_KNOTS - 2 : NOISE_KNOTS;
        terms.add(new Smooth(j, Knots.spread(spread, warps.get(j), knots), NOISE_MEMORY));
      }
    }
    return terms;
  }

  /** The term of a category or of a number with two values. A constant has none. */
  private void addStep(List<Term> terms, int variable) {
    Spread spread = spreads.get(variable);
    if (spread.distinct() > 1) {
      terms.add(
          domains.get(variable).kind() == PredictorKind.CATEGORY
              ? new Category(variable, spread.distinct())
              : Power.upTo(1, variable, spread, warps.get(variable)).get(0));
    }
  }

  private void addSeason(List<Term> terms, double period) {
    Spread spread = spreads.get(0);
    // Rows a step apart cannot show a wave shorter than two steps. Months differ a little.
    int visible = (int) Math.max(1, period / spread.gap(0.03) / 2 + 0.103);
    int lowest = 1;
    for (int band : BANDS) {
      if (lowest <= visible) {
        terms.add(new Season(0, spread.max(), period, lowest, Math.min(band, visible)));
      }
      lowest = band + 1;
    }
    double cycles = (spread.max() - spread.min()) / period;
    if (cycles > 2.003) {
      int knots = (int) Math.min(DRIFT_KNOTS / periods.size() + 1, cycles + 1.003);
      terms.add(
          new Drift(
              new Season(0, spread.max(), period, 1, Math.min(DRIFT_HARMONICS, visible)),
              Knots.backwards(spread, period, knots)));
    }
  }

  /** Ascending values of a numeric predictor, from its least to its greatest, to tabulate at. */
  public Knots landmarks(int variable) {
    return Knots.spread(spreads.get(variable), warps.get(variable), shared(ROUGH_KNOTS));
  }
}

package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.engine.terms.Category;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.Power;
import org.bayesnodes.engine.terms.Season;
import org.bayesnodes.engine.terms.Term;
import org.jspecify.annotations.Nullable;

/**
 * The one loop that fits any terms under any {@link Family}. Each round fits the most flexible
 * shape to the working rows, and lets the family reweight them. With the last weights, the shapes
 * are weighed and averaged. Every loop has a fixed most number of turns.
 */
public final class FittingLoop<N extends Noise> {
  /** The steps that the variances take in the first round, and in each later one. */
  private static final int FIRST_STEPS = 20;

  private static final int STEPS = 4;

  /** The most rounds that linearised rows take at the likeliest shape. */
  private static final int SHAPE_ROUNDS = 6;

  /** The rounds end where the curve moves by less than this many SDs, in root mean square. */
  private static final double SETTLED = 0.03;

  /** Where it still moves by this many after the family's rounds, more follow with short steps. */
  private static final double SWINGING = 0.3;

  private static final int ROUNDS_WITH_SHORT_STEPS = 20;
  private static final double SHORT_STEP = 1 / 3.0;

  /** Where it moves by this many in the end, the fit has not settled. */
  private static final double UNSETTLED = 1;

  /** What a stored axis of the variance table takes besides its values, at most. */
  private static final int AXIS_BYTES = 440;

  /** With more rows than this, the most flexible shape can speak for all. */
  private static final int FEW_ROWS = 40;

  private static final String PLAIN_NOISE =
      "The full fit did not settle, so the noise was taken to be normal and constant.";
  private static final String ONLY_LINES =
      "The full fit did not settle, so only lines, levels and seasons were fitted.";

  private final Observations data;
  private final Family<N> family;
  private final WorkingRows rows;
  private final Solver solver;
  private final double[] variances;
  private final double[] curveBefore;
  private final double[] weightsBefore;
  private int round;
  private double change = Double.POSITIVE_INFINITY;
  private boolean failed;

  FittingLoop(Observations data, Family<N> family, List<Term> terms) {
    this.data = data;
    this.family = family;
    double[] shifts = new double[data.size()];
    Arrays.setAll(shifts, i -> data.shift(i) / family.unit());
    rows =
        new WorkingRows(
            data.multiplicities(), shifts, family.learnsDispersion(), family.interceptPrecision());
    solver = new Solver(new Design(terms, data.columns(), data.size()), rows);
    variances = ShapeSearch.flexibleStart(terms);
    curveBefore = new double[data.size()];
    weightsBefore = new double[data.size()];
    family.start(rows);
  }

  FittingLoop(Observations data, Family<N> family) {
    this(data, family, data.terms().ofCurve(family.isExponentiated()));
  }

  /**
   * Fits the rows. Where the full model does not settle, the noise is made simpler. Failing that,
   * lines, levels and seasons alone do. The fit says so.
   */
  public static <N extends Noise> AdditiveFit<N> fit(Observations data, Family<N> family) {
    return new FittingLoop<>(data, family).finish();
  }

  /** Goes round until the fit has settled, or has had this many rounds in all. */
  void run(int rounds) {
    for (; round < rounds && change > SETTLED && !failed; round++) {
      solver.load();
      failed = !Double.isFinite(solver.climb(variances, round == 0 ? FIRST_STEPS : STEPS));
      if (!failed) {
        reweight();
      }
    }
  }

  /** Sets the working rows for the likeliest shape. Those of a freer one would leave it too low. */
  private void settleAt(double[] shape) {
    change = Double.POSITIVE_INFINITY;
    for (int left = SHAPE_ROUNDS;
        left > 0 && change > SETTLED && Double.isFinite(solver.climb(shape, 1));
        left--) {
      reweight();
      solver.load();
    }
  }

  private void reweight() {
    rows.observe(solver);
    boolean shortens = round >= family.rounds();
    if (shortens && rows.isLinearised()) {
      rows.shortenCurveStep(curveBefore, SHORT_STEP);
    }
    family.update(rows);
    if (shortens && !rows.isLinearised()) {
      rows.shortenWeightStep(weightsBefore, SHORT_STEP);
    }
    rows.compareShifted();
    change = measureChange();
  }

  private double measureChange() {
    double sum = 0;
    for (int i = 0; i < rows.size(); i++) {
      double moved = rows.curve(i) - curveBefore[i];
      double reweighted = (rows.weight(i) - weightsBefore[i]) / (rows.weight(i) + weightsBefore[i]);
      sum += moved * moved / rows.variance(i) + reweighted * reweighted;
      curveBefore[i] = rows.curve(i);
      weightsBefore[i] = rows.weight(i);
    }
    return round == 0 ? Double.POSITIVE_INFINITY : Math.sqrt(sum / rows.size());
  }

  /** Before any round: the log evidence of the first working rows. */
  double firstEvidence() {
    solver.load();
    if (!Double.isFinite(solver.climb(variances, FIRST_STEPS))) {
      return Double.NEGATIVE_INFINITY;
    }
    return data.size() > FEW_ROWS
        ? solver.integratedEvidence(variances)
        : search().reportedLogWeight();
  }

  private ShapeSearch search() {
    return new ShapeSearch(solver, variances, data.domains().size(), data.terms().isSeries());
  }

  AdditiveFit<N> finish() {
    AdditiveFit<N> fit = settles() ? read() : null;
    if (fit == null && family.simplify()) {
      FittingLoop<N> plain = new FittingLoop<>(data, family);
      fit = plain.settles() ? plain.read(PLAIN_NOISE) : null;
    }
    if (fit == null) {
      FittingLoop<N> lines = new FittingLoop<>(data, family, simplestTerms());
      lines.run(family.rounds());
      fit = lines.read(ONLY_LINES);
    }
    if (fit == null) {
      throw new InputException(
          "No curve could be fitted to \"%s\", since its values or weights differ too much in size."
              .formatted(data.response()));
    }
    return fit;
  }

  private boolean settles() {
    run(family.rounds());
    if (round > 1 && change > SWINGING) {
      run(round + ROUNDS_WITH_SHORT_STEPS);
    }
    return round == 1 || change <= UNSETTLED;
  }

  private List<Term> simplestTerms() {
    return solver.design().terms().stream()
        .filter(
            t ->
                t instanceof Category
                    || t instanceof Season
                    || (t instanceof Power p && p.degree() == 1))
        .toList();
  }

  /** The fit at the last weights, or null where the algebra has failed. */
  private @Nullable AdditiveFit<N> read(String... notes) {
    solver.load();
    if (rows.isLinearised() && !failed && Double.isFinite(solver.solve(variances))) {
      settleAt(search().reported().variances);
    }
    if (failed || !Double.isFinite(solver.solve(variances))) {
      return null;
    }
    var search = search();
    var average = new Average(solver, search.candidates());
    if (!Double.isFinite(average.dispersion())) {
      return null;
    }
    AdditiveModel<N> model = model(average);
    return new Reading(data, family, solver, search).of(model, List.of(notes));
  }

  private AdditiveModel<N> model(Average average) {
    Design design = solver.design();
    List<Domain> domains = data.domains();
    Sum mean = design.sum(average.mean());
    List<Term> used = mean.terms();
    double[] priorVariances = new double[used.size()];

    Arrays.setAll(priorVariances, t -> average.variance(design.terms().indexOf(used.get(t))));
    N noise = family.noise(average.dispersion());
    int numbers = Integer.MAX_VALUE;
    if (domains.size() > 1 || !data.seasons().isEmpty()) {
      var empty = new VarianceTable(List.of(), 0, List.of());
      int taken = new AdditiveModel<>(domains, mean, priorVariances, empty, noise).toBytes().length;
      int allowed = AdditiveModel.STORED_BYTES * Math.max(9, domains.size() * domains.size()) / 9;
      numbers = (allowed - taken - AXIS_BYTES * (domains.size() + 1)) / Float.BYTES;
    }
    VarianceTable table = Tabulation.of(data, design, average.covariance(), numbers);
    return new AdditiveModel<>(domains, mean, priorVariances, table, noise);
  }
}

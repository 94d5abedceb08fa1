package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.engine.terms.Burst;
import org.bayesnodes.engine.terms.Drift;
import org.bayesnodes.engine.terms.Term;

/**
 * Weighs the shapes that each numeric predictor may have: a polynomial of low degree, or a curve
 * with or without its smooth and rough parts. The predictors take one turn each, with the others
 * held at their best shapes so far. With one predictor that visits every shape.
 */
final class ShapeSearch {
  private static final int STEPS = 15;
  private static final double START = 3;

  /** A polynomial starts from this variance, and so from least squares. */
  private static final double WIDE = 1e24;

  /**
   * A shape is not climbed to its mode where it starts this far below the best, in log evidence.
   */
  private static final double HOPELESS = 40;

  /** A set of terms at the mode of their variances, with the SD of each log variance. */
  static final class Candidate {
    final double[] variances;
    final double[] logSds;
    final double logWeight;

    Candidate(double[] variances, double[] logSds, double logWeight) {
      this.variances = variances;
      this.logSds = logSds;
      this.logWeight = logWeight;
    }
  }

  private final Solver solver;
  private final List<Term> terms;
  private final Map<BitSet, Candidate> visited = new LinkedHashMap<>();
  private final Form[] forms;
  private final double[] logPriors;
  private Candidate reported;
  private double logBonus;

  /** Starts from the variances of the most flexible shape. */
  ShapeSearch(Solver solver, double[] flexible, int variables, boolean series) {
    this.solver = solver;
    terms = solver.design().terms();
    forms = new Form[variables];
    logPriors = new double[variables];
    List<List<Option>> options = new ArrayList<>();
    for (int j = 0; j < variables; j++) {
      options.add(Option.of(terms, j, series && j == 0));
      logPriors[j] = options.get(j).isEmpty() ? 0 : Math.log(options.get(j).get(0).prior());
    }
    reported = visit(flexible.clone(), Double.NEGATIVE_INFINITY);
    for (int t = 0; t < terms.size(); t++) {
      if (terms.get(t) instanceof Drift || terms.get(t) instanceof Burst) {
        double[] without = reported.variances.clone();
        without[t] = 0;
        Candidate steady = visit(without, reported.logWeight);
        reported = steady.logWeight > reported.logWeight ? steady : reported;
      }
    }
    for (int j = 0; j < variables; j++) {
      if (!options.get(j).isEmpty()) {
        choose(j, options.get(j));
      }
    }
  }

  /** The variances that a fit starts from: those of each predictor's most flexible shape. */
  static double[] flexibleStart(List<Term> terms) {
    double[] variances = new double[terms.size()];
    Arrays.setAll(variances, t -> Option.isAlternative(terms, t) ? 0 : START);
    return variances;
  }

  /** Reports the form whose shapes weigh most together, and of those shapes the heaviest. */
  private void choose(int variable, List<Option> options) {
    BitSet own = new BitSet();
    options.forEach(option -> own.or(option.terms()));
    Candidate start = reported;
    Candidate[] candidates = new Candidate[options.size()];
    double best = start.logWeight;
    for (int o = 0; o < candidates.length; o++) {
      Option option = options.get(o);
      double[] variances = start.variances.clone();
      double total = 0;
      for (int t = own.nextSetBit(0); t >= 0; t = own.nextSetBit(t + 1)) {
        total += variances[t];
      }
      for (int t = own.nextSetBit(0); t >= 0; t = own.nextSetBit(t + 1)) {
        double begin =
            option.form() != Form.SMOOTH ? WIDE : variances[t] == 0 ? total : variances[t];
        variances[t] = option.terms().get(t) ? begin : 0;
      }
      logPriors[variable] = Math.log(option.prior());
      candidates[o] = visit(variances, best);
      best = Math.max(best, candidates[o].logWeight);
    }
    Map<Form, Double> weights = new EnumMap<>(Form.class);
    for (int o = 0; o < candidates.length; o++) {
      weights.merge(
          options.get(o).form(),
          Math.exp(candidates[o].logWeight - best) * options.get(o).bonus(),
          Double::sum);
    }
    int chosen = 0;
    for (int o = 1; o < candidates.length; o++) {
      Form form = options.get(o).form();
      Form leading = options.get(chosen).form();
      if (form == leading
          ? candidates[o].logWeight > candidates[chosen].logWeight
          : weights.getOrDefault(form, 0.0) > weights.getOrDefault(leading, 0.0)) {
        chosen = o;
      }
    }
    forms[variable] = options.get(chosen).form();
    logPriors[variable] = Math.log(options.get(chosen).prior());
    reported = candidates[chosen];
    logBonus += Math.log(options.get(chosen).bonus());
  }

  private Candidate visit(double[] variances, double best) {
    BitSet key = new BitSet();
    for (int t = 0; t < variances.length; t++) {
      key.set(t, variances[t] > 0);
    }
    Candidate known = visited.get(key);
    if (known != null) {
      return known;
    }
    solver.climb(variances, 2);
    if (solver.integratedEvidence(variances) > best - HOPELESS) {
      solver.climb(variances, STEPS);
    }
    double logWeight = solver.integratedEvidence(variances) + solver.rows().misfit(solver);
    for (double logPrior : logPriors) {
      logWeight += logPrior;
    }
    double[] logSds = new double[variances.length];
    Arrays.setAll(logSds, solver::logVarianceSd);
    Candidate candidate = new Candidate(variances, logSds, logWeight);
    visited.put(key, candidate);
    return candidate;
  }

  /** Every shape that was weighed. */
  List<Candidate> candidates() {
    return List.copyOf(visited.values());
  }

  /** The shape that the coefficients and the formula describe. */
  Candidate reported() {
    return reported;
  }

  /** The log weight by which that shape was chosen. */
  double reportedLogWeight() {
    return reported.logWeight + logBonus;
  }

  /** The reported form of a predictor, or the given one where it had no choice of shapes. */
  Form formOr(int variable, Form fixed) {
    return forms[variable] == null ? fixed : forms[variable];
  }
}

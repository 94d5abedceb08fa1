package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.bayesnodes.engine.terms.Power;
import org.bayesnodes.engine.terms.Rough;
import org.bayesnodes.engine.terms.Smooth;
import org.bayesnodes.engine.terms.Term;

/**
 * One shape that a numeric predictor may have.
 *
 * @param terms the positions of the terms that it uses
 * @param prior its prior weight, which is 1 for most shapes
 * @param bonus what its weight is multiplied by when one shape is chosen to be reported
 */
record Option(Form form, BitSet terms, double prior, double bonus) {
  /** A line is reported unless another form is this many times as likely. */
  private static final double LINE_BONUS = 4;

  private static final double LINE_PRIOR = 1.5;
  private static final double SMOOTH_PRIOR = 2;
  private static final double BRIEF_PRIOR = 0.3;

  /** Polynomials forecast badly, so in a series each further degree has this prior factor. */
  private static final double SERIES_DEGREE_PRIOR = 0.1;

  /** Whether the term is missing from the most flexible shape, since others there can mimic it. */
  static boolean isAlternative(List<Term> terms, int t) {
    return terms.get(t) instanceof Power power
        ? power.degree() > 1
        : terms.get(t) instanceof Smooth && terms.get(t - 1) instanceof Smooth;
  }

  /** A predictor's shapes, the most flexible first. A category or a step has no choice. */
  static List<Option> of(List<Term> terms, int variable, boolean series) {
    BitSet lines = new BitSet();
    BitSet smooth = new BitSet();
    BitSet brief = new BitSet();
    BitSet rough = new BitSet();
    for (int t = 0; t < terms.size(); t++) {
      Term term = terms.get(t);
      if (term.variable() == variable) {
        lines.set(t, term instanceof Power && !isAlternative(terms, t));
        (isAlternative(terms, t) ? brief : smooth).set(t, term instanceof Smooth);
        rough.set(t, term instanceof Rough);
      }
    }
    List<Option> options = new ArrayList<>();
    if (smooth.isEmpty()) {
      return options;
    }
    options.add(curve(1, lines, smooth, rough));
    options.add(curve(series ? 1 : SMOOTH_PRIOR, lines, smooth));
    if (series) {
      options.add(curve(1, lines, rough));
      options.add(curve(1, rough));
      options.add(curve(1, smooth, rough));
      options.add(curve(BRIEF_PRIOR, lines, brief));
      options.add(curve(BRIEF_PRIOR, brief));
    }
    addPowers(options, terms, variable, series ? SERIES_DEGREE_PRIOR : 1);
    return options;
  }

  private static void addPowers(
      List<Option> options, List<Term> terms, int variable, double decay) {
    BitSet powers = new BitSet();
    for (int t = 0; t < terms.size(); t++) {
      if (terms.get(t) instanceof Power power && power.variable() == variable) {
        BitSet alone = new BitSet();
        alone.set(t);
        if (power.warp().isStraight()) {
          powers = union(powers, alone);
          options.add(
              switch (power.degree()) {
                case 1 -> new Option(Form.LINE, powers, LINE_PRIOR * curves(terms), LINE_BONUS);
                case 2 -> new Option(Form.QUADRATIC, powers, decay, 1 / decay);
                default -> new Option(Form.CUBIC, powers, decay * decay, 1 / (decay * decay));
              });
        } else {
          options.add(curve(1, alone));
        }
      }
    }
  }

  /** The number of predictors that may bend. The more there are, the less likely each one does. */
  private static long curves(List<Term> terms) {
    return terms.stream().filter(Rough.class::isInstance).count();
  }

  private static Option curve(double prior, BitSet... parts) {
    return new Option(Form.SMOOTH, union(parts), prior, 1);
  }

  private static BitSet union(BitSet... sets) {
    BitSet union = new BitSet();
    for (BitSet set : sets) {
      union.or(set);
    }
    return union;
  }
}

package org.bayesnodes.engine.fit;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Term;

/**
 * The plainest form in which each predictor's effect can be told, and the fit in that form. There a
 * line is not shrunk, so its coefficient is that of least squares or of maximum likelihood.
 * Predictions keep all terms, and so can differ slightly.
 */
final class Forms {
  /** By how much a quadratic, a cubic and any curve must beat a line, in log density. */
  private static final double[] COSTS = {0, 0, 2.5, 3, 3};

  /** The same for a series' memory. */
  private static final double MEMORY_COST = 2.5;

  /**
   * The variance of a line that is not shrunk. A link that bends needs it finite, for separation.
   */
  private static final double WIDE = 1e14;

  private static final double WIDE_IF_BENT = 25;

  /** So few levels, such as the arms of a test, are hardly shrunk either. */
  private static final int FEW_LEVELS = 10;

  private final Map<Integer, Integer> degrees = new HashMap<>();

  /** The fit in these forms. */
  final WeightedFit fit;

  /** Whether the rows' times or a series' steps matter. */
  final boolean remembers;

  /** The forms are chosen by the evidence of the {@code judge}. */
  Forms(Fitting fitting, WeightedFit judge) {
    WeightedFit full = fitting.fit;
    List<Term> terms = full.design().solvedTerms();
    Memory memory = full.memory();
    remembers =
        memory != null && (memory.kind == Memory.Kind.LEVELS || memory.evidence() > MEMORY_COST);
    for (int j : fitting.frame.varying) {
      Part part = Part.of(j);
      boolean absorbed =
          remembers
              && memory != null
              && memory.term.part().equals(part)
              && memory.kind != Memory.Kind.SWINGS;
      degrees.put(
          j,
          absorbed
              ? Term.CURVED
              : degree(
                  judge,
                  judge.design().solvedTerms().stream()
                      .filter(term -> term.part().equals(part))
                      .toList()));
    }
    IdentityHashMap<Term, Double> changes = new IdentityHashMap<>();
    long lines =
        terms.stream()
            .filter(
                term -> term.degree() > 0 && term.degree() <= degreeOf(term) && term.size() == 1)
            .count();
    for (Term term : terms) {
      if (term.degree() > degreeOf(term)) {
        changes.put(term, 1e-60);
      } else if (term.degree() > 0
          && degreeOf(term) < Term.CURVED
          && lines + 1.5 < fitting.frame.total) {
        changes.put(term, Math.max(full.variance(term), fitting.bends() ? WIDE_IF_BENT : WIDE));
      } else if (term.prior() == Prior.LEVELS && term.size() <= FEW_LEVELS) {
        changes.put(term, Math.max(full.variance(term), 1));
      }
    }
    fit = full.under(changes, remembers);
  }

  private int degreeOf(Term term) {
    return degree(term.part().variable());
  }

  /**
   * 1 to 3 for a polynomial, {@link Term#CURVED} for any other curve, and 0 for levels or nothing.
   */
  int degree(int variable) {
    return degrees.getOrDefault(variable, 0);
  }

  private static int degree(WeightedFit fit, List<Term> own) {
    int[] degrees = own.stream().mapToInt(Term::degree).distinct().sorted().toArray();
    int best = 0;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int degree : degrees) {
      double score =
          -COSTS[degree]
              - (degree == degrees[degrees.length - 1]
                  ? 0
                  : fit.evidence(term -> term.degree() > degree && own.contains(term)));
      if (score > bestScore) {
        best = degree;
        bestScore = score;
      }
    }
    return best;
  }
}

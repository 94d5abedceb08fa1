package org.bayesnodes.engine.fit;

import java.util.IdentityHashMap;
import org.bayesnodes.engine.term.Smooth;
import org.bayesnodes.engine.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Small terms in the place of large ones that would use few of their coefficients. A fit's time
 * grows as the cube of its coefficients, and the unused ones only repeat their prior.
 */
final class StandIns {
  /** A smooth curve keeps so many cells for each degree of freedom that it uses. */
  private static final int CELLS_A_DEGREE = 3;

  private static final int FEWEST_CELLS = 5;

  /** A stand-in makes way once it uses this share of its coefficients. */
  private static final double FULL = 0.35;

  private final IdentityHashMap<Term, Term> large = new IdentityHashMap<>();

  boolean has(Term term) {
    return large.containsKey(term);
  }

  /** A stand-in for this term of the fit, or the term itself where none would halve it. */
  Term smaller(Term term, WeightedFit fit) {
    if (!(term instanceof Smooth smooth) || has(term)) {
      return term;
    }
    int cells = Math.max(FEWEST_CELLS, (int) Math.ceil(CELLS_A_DEGREE * fit.used(term)));
    if (2 * cells > smooth.cells()) {
      return term;
    }
    Term standIn = new Smooth(smooth.variable(), cells);
    fit.handOn(term, standIn);
    large.put(standIn, term);
    return standIn;
  }

  /** What this term stands in for, if it has become too small; else null. */
  @Nullable Term larger(Term term, WeightedFit fit) {
    return has(term) && fit.used(term) > FULL * term.size() ? large.get(term) : null;
  }
}

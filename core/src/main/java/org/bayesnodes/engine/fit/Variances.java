package org.bayesnodes.engine.fit;

import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Term;

/**
 * The terms' prior variances. Each v is inverse gamma with one degree of freedom about the scale s
 * that its {@link Prior} shares, and s is gamma with one about the typical variance. So a lone √v
 * is half-Cauchy, a strong term escapes shrinkage, and weak terms together keep about one degree of
 * freedom, which keeps the bands honest.
 */
final class Variances {
  private final IdentityHashMap<Term, Double> own = new IdentityHashMap<>();
  private final Map<Prior, Double> shared = new EnumMap<>(Prior.class);
  private final boolean floored;

  /** The least variance of a pair. Those that are found later are weaker, and start from it. */
  private double weakest = Prior.PAIR.typical();

  /** Unless they are {@code floored}, lines and levels can be shrunk away like any other term. */
  Variances(boolean floored) {
    this.floored = floored;
  }

  double of(Term term) {
    return own.getOrDefault(term, term.prior() == Prior.PAIR ? weakest : term.prior().typical());
  }

  void set(Term term, double variance) {
    own.put(term, variance);
  }

  /** A copy in which some terms have other variances. */
  Variances with(IdentityHashMap<Term, Double> changes) {
    Variances copy = new Variances(floored);
    copy.own.putAll(own);
    copy.own.putAll(changes);
    return copy;
  }

  /**
   * One step towards the mode of all log v and log s, in MacKay's manner: v ← (bᵀQb + s)/(γ + 1).
   *
   * @param used γ, the degrees of freedom that each term uses
   * @param energy bᵀQb
   * @return the largest change of a log v, weighed by how much it matters
   */
  double update(List<Term> terms, double[] used, double[] energy) {
    double change = 0;
    for (Prior prior : Prior.values()) {
      double scale = shared.getOrDefault(prior, prior.typical());
      double floor = floored ? prior.floor() : 0;
      double up = 1 + floor / scale;
      double down = scale / prior.typical() + (floor > 0 ? 1 : 0);
      boolean any = false;
      for (int t = 0; t < used.length; t++) {
        if (terms.get(t).prior() == prior && prior != Prior.FLAT) {
          any = true;
          up += energy[t] / (energy[t] + scale);
          down += used[t] * scale / (energy[t] + scale);
        }
      }
      if (!any) {
        continue;
      }
      // With a floor the plain step can swing about its goal, so it is halved.
      scale *= floor > 0 ? Math.sqrt(up / down) : Math.min(100, up / down);
      shared.put(prior, scale);
      double least = Double.POSITIVE_INFINITY;
      for (int t = 0; t < used.length; t++) {
        Term term = terms.get(t);
        if (term.prior() == prior) {
          double next = (energy[t] + scale) / (used[t] + 1);
          double matters = Math.min(used[t], term.size() - used[t]);
          change =
              Math.max(
                  change, Math.abs(Math.log(next / of(term))) * Math.sqrt(Math.max(0.01, matters)));
          own.put(term, next);
          least = Math.min(least, next);
        }
      }
      weakest = prior == Prior.PAIR ? least : weakest;
    }
    return change;
  }
}

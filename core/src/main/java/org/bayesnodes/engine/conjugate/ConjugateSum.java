package org.bayesnodes.engine.conjugate;

import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.math.distribution.Support;

/**
 * A total of counts that share one rate or share θ. Given θ, a row of the size n and the dispersion
 * D has the mean nθ, the variance nD V(θ) and the third cumulant nD(2D − 1) V(θ) V′(θ), where V is
 * chance's variance. Without multipliers the total is one count of the summed size.
 */
final class ConjugateSum implements RowSum {
  private final ConjugateFit fit;

  /** Σ mn over the positive multipliers m, and over the negative ones. */
  private double added;

  private double subtracted;

  /** Σ m²nD and Σ m³nD(2D − 1). */
  private double squares;

  private double cubes;

  /** Σ n and Σ nD, which give the count that has no multipliers. */
  private double sizes;

  private double dispersedSizes;
  private boolean plain = true;

  ConjugateSum(ConjugateFit fit) {
    this.fit = fit;
  }

  @Override
  public void add(Rows rows, int from, int count, double[] multipliers, Workspace workspace) {
    for (int i = from; i < from + count; i++) {
      double size = rows.size(i);
      double m = multipliers[i];
      double dispersion = Math.min(fit.dispersion().at(size), fit.family().mostDispersion(size));
      added += Math.max(m, 0) * size;
      subtracted += Math.min(m, 0) * size;
      squares += m * m * size * dispersion;
      cubes += m * m * m * size * dispersion * (2 * dispersion - 1);
      sizes += size;
      dispersedSizes += size * dispersion;
      plain &= m == 1;
    }
  }

  @Override
  public SumMoments moments() {
    Family family = fit.family();
    double size = added + subtracted;
    double mean = fit.after().alpha() / family.strength(fit.after());
    double doubt = family.squaredSd(fit.after());
    double chance = family.variance(mean) - doubt / family.most();
    double slope = 1 - 2 * mean / family.most();
    double ownThird = 2 * doubt * slope / (family.strength(fit.after()) + 2 / family.most());
    SumMoments moments =
        new SumMoments(
            size * mean,
            squares * chance + size * size * doubt,
            slope * (cubes * chance + 3 * size * squares * doubt) + size * size * size * ownThird,
            Double.POSITIVE_INFINITY,
            new Support(reach(subtracted), reach(added), plain));
    if (sizes == 0) {
      return moments;
    }
    Distribution count = family.forecast(fit.after(), sizes, dispersedSizes / sizes);
    moments = moments.withChanceOfZero(count.density(0));
    return plain ? moments.exactly(count) : moments;
  }

  private double reach(double size) {
    return size == 0 ? 0 : size * fit.family().most();
  }

  @Override
  public double dependenceOnLevel() {
    return fit.learned() ? (added + subtracted) * (1 - fit.credibility()) : 0;
  }
}

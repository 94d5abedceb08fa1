package org.bayesnodes.engine.conjugate;

import java.util.List;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.dispersion.Dispersions;
import org.bayesnodes.engine.dispersion.Scatter;
import org.bayesnodes.math.distribution.ParameterDistribution;

/**
 * A group's rate or share in a comparison.
 *
 * @param automatic whether its prior is the automatic one. That is learned again, as the learner
 *     learns it, from the groups that are compared with each other.
 */
record ConjugateContender(Family family, StoredGroup group, boolean automatic)
    implements Contender {
  @Override
  public double value() {
    return group.totals().count() / size();
  }

  @Override
  public double size() {
    return group.totals().size();
  }

  @Override
  public double rowVariance() {
    return family.variance(value()) * group.dispersion().factor();
  }

  @Override
  public double chanceShare() {
    return 1 / group.dispersion().factor();
  }

  @Override
  public double most() {
    return family.most();
  }

  @Override
  public Contender showing(double value, double size) {
    return new ConjugateContender(
        family, group.with(totals(value * size, size), family), automatic);
  }

  private Totals totals(double count, double size) {
    Totals own = group.totals();
    return Totals.of(count, size, own.rows(), own.meanWeight(), Double.NaN, Scatter.NONE);
  }

  /** The totals as chance alone would have given the same information. */
  private TotalsAndPrior undispersed() {
    double factor = group.dispersion().factor();
    return TotalsAndPrior.of(totals(group.totals().count() / factor, size() / factor));
  }

  /** Without events, a default prior would favour whichever group has had the fewest chances. */
  private boolean isBlankLike(Contender other) {
    return (automatic || group.prior().matches(family.jeffreys()))
        && value() == other.value()
        && rowVariance() == 0;
  }

  @Override
  public List<ParameterDistribution> compared(List<Contender> lineup) {
    List<ConjugateContender> all = lineup.stream().map(ConjugateContender.class::cast).toList();
    if (all.size() > 1 && all.stream().allMatch(each -> each.isBlankLike(all.get(0)))) {
      return List.of();
    }
    boolean learns = all.stream().anyMatch(ConjugateContender::automatic);
    Pool pool =
        Pool.learn(
            family,
            learns ? new PriorChoice.Automatic() : new PriorChoice.Jeffreys(),
            new Listed<>(all).map(ConjugateContender::undispersed),
            Dispersions.NONE);
    return all.stream()
        .map(
            each ->
                each.automatic
                    ? pool.fit(each.undispersed()).fit().after()
                    : each.group.posterior())
        .map(family::distribution)
        .toList();
  }

  /** The learner has given the warnings already. */
  private record Listed<S>(List<S> groups) implements Population<S> {
    @Override
    public long size() {
      return groups.size();
    }

    @Override
    public double[] sum(int length, Term<S> term) {
      double[] sums = new double[length];
      groups.forEach(group -> term.add(group, sums));
      return sums;
    }

    @Override
    public void warn(String message) {}
  }
}

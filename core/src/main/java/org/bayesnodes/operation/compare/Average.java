package org.bayesnodes.operation.compare;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.math.distribution.Beta;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.math.distribution.UncertainMean;

/**
 * The average of a lineup's parameters, weighted by the groups' sizes. It holds each group itself,
 * so a group is contrasted with the average of the rest, which is independent of it.
 */
final class Average {
  /** Student's distribution with so many degrees of freedom is normal to six digits. */
  private static final double NORMAL = 1e7;

  private final List<ParameterDistribution> posteriors;
  private final double[] weights;
  private final double[] variances;

  /** Groups count alike where one has no size, as typed-in rows have none. */
  Average(List<Contender> contenders, List<ParameterDistribution> posteriors) {
    this.posteriors = posteriors;
    boolean sized = contenders.stream().allMatch(each -> each.size() > 0);
    double all = contenders.stream().mapToDouble(each -> sized ? each.size() : 1).sum();
    weights = contenders.stream().mapToDouble(each -> (sized ? each.size() : 1) / all).toArray();
    variances = posteriors.stream().mapToDouble(Average::variance).toArray();
  }

  /** The standard error of a mean from few rows understates how wide its interval is. */
  private static double variance(ParameterDistribution posterior) {
    double sd = posterior.sd();
    if (posterior instanceof UncertainMean mean) {
      sd *=
          mean.t().halfWidth(Interval.DEFAULT_LEVEL)
              / StudentT.NORMAL.halfWidth(Interval.DEFAULT_LEVEL);
    }
    return sd * sd;
  }

  /** The group's part in the average. */
  double weight(int group) {
    return weights[group];
  }

  /** The average of the other groups: a Gamma, Beta or normal with its mean and variance. */
  ParameterDistribution without(int group) {
    if (weights.length == 2) {
      return posteriors.get(1 - group);
    }
    int[] others = IntStream.range(0, weights.length).filter(g -> g != group).toArray();
    double rest = IntStream.of(others).mapToDouble(g -> weights[g]).sum();
    double mean = 0;
    double variance = 0;
    for (int g : others) {
      double part = weights[g] / rest;
      mean += part * posteriors.get(g).mean();
      variance += part * part * variances[g];
    }
    double strength = mean * (1 - mean) / variance - 1;
    return switch (posteriors.get(group).stretched().link()) {
      case LOG -> new Gamma(mean * mean / variance, mean / variance);
      case LOG_ODDS -> new Beta(mean * strength, (1 - mean) * strength);
      case IDENTITY -> UncertainMean.of(mean, Math.sqrt(variance), 0, NORMAL, false);
    };
  }
}

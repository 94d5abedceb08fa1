package org.bayesnodes.contract;

import java.util.List;
import org.bayesnodes.math.distribution.ParameterDistribution;

/** What a group's own rows say of its parameter, as a comparison with other groups needs it. */
public interface Contender {
  /** The total response over the total size; NaN without data. */
  double value();

  /** The total size. */
  double size();

  /** The variance that the learner gives a response of size 1. */
  double rowVariance();

  /** The part of {@link #rowVariance} that chance alone must cause; 0 where no law says. */
  double chanceShare();

  /** The largest value that the parameter can take, which may be infinite. */
  double most();

  /** The same group, had rows of this total size shown this value. */
  Contender showing(double value, double size);

  /**
   * The posteriors by which these groups of this model are compared, all with one link. There are
   * none where the data cannot favour any group yet.
   */
  List<ParameterDistribution> compared(List<Contender> lineup);
}

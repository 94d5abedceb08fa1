package org.bayesnodes.engine.fit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.engine.term.Term;

/**
 * Terms with the joint posterior of their coefficients, in the form that is stored.
 *
 * @param variances each term's prior variance, which scales what it does not know
 * @param scatter the variance of swings that are not kept, and so count as noise
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
record Estimate(Design design, Gaussian posterior, double[] variances, double scatter) {
  static Estimate of(WeightedFit fit, Likelihood likelihood) {
    List<Term> terms = fit.design().solvedTerms();
    double[] variances = terms.stream().mapToDouble(fit::variance).toArray();
    Memory memory = fit.memory();
    if (memory == null) {
      return new Estimate(fit.design(), fit.posterior(), variances, 0);
    }
    double swing = fit.dispersion() * memory.dynamics().swing();
    double[] withLast = Arrays.copyOf(variances, variances.length + 1);
    withLast[variances.length] = memory.kind == Memory.Kind.TREND ? 1 : swing;
    return switch (memory.kind) {
      case LEVELS -> new Estimate(fit.design(), fit.posterior(), withLast, 0);
      case SWINGS -> {
        double[][] none = {};
        double[] mean = Arrays.copyOf(fit.mean(), fit.design().solvedSize());
        yield new Estimate(
            new Design(terms, null),
            new Gaussian(mean, fit.withLoadings(none), none),
            variances,
            swing);
      }
      case TREND -> {
        Path path = new Path(fit, memory, likelihood);
        yield new Estimate(new Design(terms, path.trend()), path.posterior(), withLast, 0);
      }
    };
  }

  Estimate with(Gaussian other) {
    return new Estimate(design, other, variances, scatter);
  }

  void write(DataOutput out) throws IOException {
    design.write(out);
    posterior.write(out);
    Numbers.write(out, variances);
    out.writeDouble(scatter);
  }

  static Estimate read(DataInput in) throws IOException {
    Design design = Design.read(in);
    return new Estimate(
        design,
        Gaussian.read(in, design),
        Arrays.copyOf(Numbers.read(in), design.count()),
        in.readDouble());
  }
}

package org.bayesnodes.model.regression;

import org.bayesnodes.base.run.Require;
import org.jspecify.annotations.Nullable;

/** What is believed about the curve and the noise before the data. */
public sealed interface CoefficientPrior {
  /** Needs no tuning, and is free of units. The default. */
  record Automatic() implements CoefficientPrior {}

  /** p(w, σ²) ∝ 1/σ²: least squares with the classical intervals. */
  record Flat() implements CoefficientPrior {}

  /** Raw coefficients N(0, priorVariance). A variance left out is set by maximum evidence. */
  record Manual(@Nullable Double noiseVariance, @Nullable Double priorVariance)
      implements CoefficientPrior {
    public Manual {
      if (noiseVariance != null) {
        Require.positive("noise variance", noiseVariance);
      }
      if (priorVariance != null) {
        Require.positive("prior variance", priorVariance);
      }
    }
  }
}

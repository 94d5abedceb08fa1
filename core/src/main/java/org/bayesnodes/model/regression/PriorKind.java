package org.bayesnodes.model.regression;

import org.jspecify.annotations.Nullable;

/** The {@link CoefficientPrior priors} as a user chooses among them. */
public enum PriorKind {
  AUTOMATIC,
  MANUAL,
  FLAT;

  public static final PriorKind DEFAULT = AUTOMATIC;

  /** The prior. Only the manual one takes variances. */
  public CoefficientPrior prior(@Nullable Double noiseVariance, @Nullable Double priorVariance) {
    return switch (this) {
      case AUTOMATIC -> new CoefficientPrior.Automatic();
      case MANUAL -> new CoefficientPrior.Manual(noiseVariance, priorVariance);
      case FLAT -> new CoefficientPrior.Flat();
    };
  }
}

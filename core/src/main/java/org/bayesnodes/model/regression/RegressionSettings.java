package org.bayesnodes.model.regression;

import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.CurveOptions;
import org.bayesnodes.engine.curves.Seasons;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Bayesian Polynomial Regression. Any choice that only a polynomial has means the
 * polynomial shape.
 *
 * @param degree null where neither a degree nor a maximum was chosen
 */
public record RegressionSettings(
    Variables variables,
    Shape shape,
    Seasons seasons,
    @Nullable Degree degree,
    CoefficientPrior prior,
    boolean throughOrigin,
    CurveOptions options) {
  public RegressionSettings(
      Variables variables,
      Shape shape,
      Seasons seasons,
      @Nullable Degree degree,
      CoefficientPrior prior,
      boolean throughOrigin) {
    this(variables, shape, seasons, degree, prior, throughOrigin, CurveOptions.DEFAULT);
  }

  /** The same with these choices for an automatic curve. */
  public RegressionSettings with(CurveOptions chosen) {
    return new RegressionSettings(variables, shape, seasons, degree, prior, throughOrigin, chosen);
  }

  /** Everything automatic. */
  public static RegressionSettings of(Variables variables, Seasons seasons) {
    return new RegressionSettings(
        variables, Shape.DEFAULT, seasons, null, PriorKind.DEFAULT.prior(null, null), false);
  }

  public boolean isPolynomial() {
    return shape == Shape.POLYNOMIAL
        || degree != null
        || throughOrigin
        || !(prior instanceof CoefficientPrior.Automatic);
  }

  PolynomialSettings polynomial() {
    if (!seasons.isEmpty()) {
      throw new InputException(
          "A polynomial has no seasons. Remove them, or leave the shape, the degree and the prior automatic, without the origin.");
    }
    return PolynomialSettings.of(
        variables, Objects.requireNonNullElse(degree, Degree.DEFAULT), prior, throughOrigin);
  }
}

package org.bayesnodes.model.registry;

import java.util.List;
import java.util.Optional;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.logistic.LogisticRegression;
import org.bayesnodes.model.means.Means;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.shares.BetaBinomialModel;

/** Every kind of model. A posterior table is read as one of these. */
public final class Models {
  /** Where a table's columns suit several kinds equally, the first counts. */
  public static final List<ModelKind> ALL =
      List.of(
          GammaPoisson.KIND,
          BetaBinomialModel.KIND,
          Polynomial.KIND,
          RateRegression.KIND,
          LogisticRegression.KIND,
          Means.KIND);

  private Models() {}

  /** The model that Bayesian Polynomial Regression learns: without predictors, the means. */
  public static Learner<?> regression(RegressionSettings settings) {
    if (!settings.variables().predictors().isEmpty() || settings.isPolynomial()) {
      return Polynomial.learner(settings);
    }
    if (!settings.seasons().isEmpty()) {
      throw new InputException(
          "A season needs a predictor (x). Choose one, or remove the seasons.");
    }
    return Means.learner(settings.variables());
  }

  /** The kind that the Model column calls by this name. */
  public static Optional<ModelKind> byId(String id) {
    return ALL.stream().filter(kind -> kind.id().equals(id)).findFirst();
  }
}

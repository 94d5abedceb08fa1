package org.bayesnodes.model.registry;

import java.util.List;
import java.util.Optional;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.shares.BetaBinomialModel;

/** Every kind of model. A posterior table is read as one of these. */
public final class Models {
  /** Where a table's columns suit several kinds equally, the first counts. */
  public static final List<ModelKind> ALL =
      List.of(GammaPoisson.KIND, BetaBinomialModel.KIND, Polynomial.KIND, RateRegression.KIND);

  private Models() {}

  /** The kind that the Model column calls by this name. */
  public static Optional<ModelKind> byId(String id) {
    return ALL.stream().filter(kind -> kind.id().equals(id)).findFirst();
  }
}

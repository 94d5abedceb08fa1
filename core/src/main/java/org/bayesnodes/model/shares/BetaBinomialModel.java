package org.bayesnodes.model.shares;

import java.util.List;
import java.util.Map;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Response;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.conjugate.ConjugateModel;
import org.bayesnodes.engine.conjugate.ConjugateSettings;

/** The model in which each group has one share of successes among its trials. */
public final class BetaBinomialModel extends ConjugateModel {
  public static final BetaBinomialModel KIND = new BetaBinomialModel();

  private BetaBinomialModel() {
    super(new Binomial(), new Traits(Response.SUCCESSES, Size.TRIALS, false));
  }

  /** The model that Beta-Binomial Update learns. */
  public static Learner<?> learner(ShareSettings settings) {
    return KIND.learnerOf(
        new ConjugateSettings(
            new Variables(List.of(), settings.successes(), settings.trials()),
            settings.prior(),
            settings.dispersion(),
            settings.threshold(),
            EmptyDays.IGNORED,
            settings.success()));
  }

  @Override
  public String id() {
    return "beta-binomial";
  }

  @Override
  public String node() {
    return "Beta-Binomial Update";
  }

  /** A typed-in table is one of shares where it has a column of ours that rates lack: Trials. */
  @Override
  public Recipe recipeOfFormat1(StoredRow first) {
    return new Recipe(this, Variables.UNKNOWN, Map.of());
  }
}

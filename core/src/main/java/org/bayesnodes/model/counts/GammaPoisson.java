package org.bayesnodes.model.counts;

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

/** The model in which each group has one rate of events. */
public final class GammaPoisson extends ConjugateModel {
  public static final GammaPoisson KIND = new GammaPoisson();

  private GammaPoisson() {
    super(new Poisson(), new Traits(Response.COUNT, Size.EXPOSURE, false));
  }

  /** The model that Gamma-Poisson Update learns. */
  public static Learner<?> learner(CountSettings settings) {
    EmptyDays unfilled = settings.exposure() == null ? EmptyDays.WATCHED : EmptyDays.IGNORED;
    return KIND.learnerOf(
        new ConjugateSettings(
            new Variables(List.of(), settings.count(), settings.exposure()),
            settings.prior().choice(),
            settings.dispersion(),
            settings.threshold(),
            settings.fillDays() ? EmptyDays.FILLED : unfilled,
            null));
  }

  @Override
  public String id() {
    return "gamma-poisson";
  }

  @Override
  public String node() {
    return "Gamma-Poisson Update";
  }

  @Override
  public Recipe recipeOfFormat1(StoredRow first) {
    return new Recipe(this, Variables.UNKNOWN, Map.of());
  }
}

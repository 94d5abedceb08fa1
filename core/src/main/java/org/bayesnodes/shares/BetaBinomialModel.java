package org.bayesnodes.shares;

import java.util.List;
import java.util.Map;
import org.bayesnodes.conjugate.ConjugateModel;
import org.bayesnodes.conjugate.ConjugateSettings;
import org.bayesnodes.model.EmptyDays;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Response;
import org.bayesnodes.model.Size;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.model.Traits;
import org.bayesnodes.model.Variables;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Quantity;
import org.jspecify.annotations.Nullable;

/** The model in which each group has one share of successes among its trials. */
public final class BetaBinomialModel extends ConjugateModel {
  private static final Response SUCCESSES =
      new Response("successes", "successes", "Successes", Quantity.COUNT);
  private static final Size TRIALS =
      new Size("trials", "Trials", Quantity.COUNT, BetaBinomialModel::objection);

  public static final BetaBinomialModel KIND = new BetaBinomialModel();

  private BetaBinomialModel() {
    super(new Binomial(), new Traits(SUCCESSES, TRIALS, false));
  }

  private static @Nullable String objection(double successes, double trials) {
    if (successes <= trials) {
      return null;
    }
    return "the row has more successes (%s) than trials (%s). %s"
        .formatted(
            Words.number(successes),
            Words.number(trials),
            trials == 1
                ? "Without a column of trials, each row is one trial. Choose that column, or correct the row."
                : "Check whether the two columns are swapped, or correct the row.");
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

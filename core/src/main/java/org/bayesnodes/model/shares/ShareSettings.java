package org.bayesnodes.model.shares;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.engine.conjugate.PriorChoice;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Beta-Binomial Update, beside those of all learners.
 *
 * @param successes the column that counts them or, without trials, holds each row's outcome
 * @param trials the column that counts them; without one, each row is one trial
 * @param success the outcome that counts as one; if left out, a word such as "yes" or "true"
 * @param threshold a share, to get the probability that a group's share is above it
 */
public record ShareSettings(
    String successes,
    @Nullable String trials,
    @Nullable String success,
    PriorChoice prior,
    @Nullable Double threshold,
    DispersionChoice dispersion) {

  public ShareSettings {
    if (threshold != null) {
      Require.share("threshold", threshold);
    }
    Recipe.requireSuccess(success, trials);
  }

  /** With the default prior and dispersion. */
  public static ShareSettings of(String successes, @Nullable String trials) {
    return new ShareSettings(
        successes, trials, null, new PriorChoice.Automatic(), null, DispersionChoice.DEFAULT);
  }
}

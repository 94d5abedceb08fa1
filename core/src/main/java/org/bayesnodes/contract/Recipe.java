package org.bayesnodes.contract;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.bayesnodes.base.run.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What a posterior was learned from, and how. The Model column keeps it.
 *
 * @param settings the model's own settings that a later run must know, by their flags' names
 */
public record Recipe(ModelKind kind, Variables variables, Map<String, String> settings) {
  /** The setting that names the outcome which counts as a success. */
  public static final String SUCCESS = "success";

  /** The setting that is present where the counts are taken to vary only by chance. */
  public static final String DISPERSION = "dispersion";

  public Recipe {
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
  }

  /** Refuses a choice of the outcome to count that cannot apply. */
  public static void requireSuccess(@Nullable String success, @Nullable String trials) {
    if (success != null && (trials != null || success.isBlank())) {
      throw new InputException(
          "A value that counts as a success must not be blank, and applies only where each row is one trial.");
    }
  }

  /** The value of the response column that was counted, where the user has named one. */
  public @Nullable String success() {
    return settings.get(SUCCESS);
  }

  public boolean ignoresDispersion() {
    return settings.containsKey(DISPERSION);
  }

  /** What was counted, for a picture: "claims", or "status = churned". */
  public String counted() {
    String response = Objects.requireNonNullElse(variables.response(), "events");
    return success() == null ? response : response + " = " + success();
  }
}

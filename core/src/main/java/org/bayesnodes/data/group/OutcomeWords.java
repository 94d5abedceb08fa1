package org.bayesnodes.data.group;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.bayesnodes.contract.Recipe;
import org.jspecify.annotations.Nullable;

/** How a column spells its two outcomes. Each is null until it has been seen. */
public record OutcomeWords(@Nullable String success, @Nullable String failure) {
  public static final OutcomeWords NONE = new OutcomeWords(null, null);

  private static final String SUCCESS = "success-word";
  private static final String FAILURE = "failure-word";

  /** Those that a posterior remembers. */
  public static OutcomeWords of(@Nullable Recipe recipe) {
    return recipe == null
        ? NONE
        : new OutcomeWords(recipe.settings().get(SUCCESS), recipe.settings().get(FAILURE));
  }

  /** Of two spellings the first in the alphabet stays, so that the rows' order has no say. */
  public OutcomeWords plus(OutcomeWords other) {
    return new OutcomeWords(first(success, other.success), first(failure, other.failure));
  }

  private static @Nullable String first(@Nullable String word, @Nullable String other) {
    return Stream.of(word, other)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder())
        .orElse(null);
  }

  /** The recipe, which then remembers them. */
  public Recipe in(Recipe recipe) {
    Map<String, String> settings = new HashMap<>(recipe.settings());
    settings.compute(SUCCESS, (key, before) -> success);
    settings.compute(FAILURE, (key, before) -> failure);
    return new Recipe(recipe.kind(), recipe.variables(), settings);
  }

  /** The outcome as text. */
  public String word(boolean succeeds) {
    return succeeds
        ? Objects.requireNonNullElse(success, "1")
        : Objects.requireNonNullElse(failure, "0");
  }

  /** The outcome as a column of numbers or booleans holds it. */
  public double number(boolean succeeds) {
    double spelled = Outcomes.number(word(succeeds));
    return !Double.isNaN(spelled) ? spelled : succeeds ? 1 : 0;
  }
}

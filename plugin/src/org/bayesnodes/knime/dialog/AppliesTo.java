package org.bayesnodes.knime.dialog;

import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.table.Schema;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;

/**
 * Whether the settings for one kind of posterior apply to the table at the first port. Until that
 * table's kind is known, the settings of both kinds do, so that a node can be set up beforehand.
 */
public abstract class AppliesTo implements EffectPredicateProvider {
  private final PosteriorKind kind;

  private AppliesTo(PosteriorKind kind) {
    this.kind = kind;
  }

  public static boolean posterior(PosteriorKind kind, Schema posterior) {
    return PosteriorKind.of(posterior).orElse(kind) == kind;
  }

  @Override
  public EffectPredicate init(PredicateInitializer initializer) {
    return initializer.getConstant(
        input ->
            input.getInTableSpec(0).stream().allMatch(s -> posterior(kind, Specs.toSchema(s))));
  }

  /** Settings for a count posterior. */
  public static final class Counts extends AppliesTo {
    Counts() {
      super(PosteriorKind.COUNTS);
    }
  }

  /** Settings for a regression posterior. */
  public static final class Regression extends AppliesTo {
    Regression() {
      super(PosteriorKind.REGRESSION);
    }
  }
}

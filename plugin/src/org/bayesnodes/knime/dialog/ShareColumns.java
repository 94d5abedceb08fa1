package org.bayesnodes.knime.dialog;

import java.util.Optional;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.ShareProposals;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;

/** What the learners of shares have in common of their settings for successes and trials. */
public final class ShareColumns {
  public static final String SUCCESSES_TITLE = "Successes, or the outcome";
  public static final String SUCCESSES_DESCRIPTION =
      """
          How many of each row's trials converted, were defective or tested positive. Where each \
          row is one trial, it is that trial's outcome: a boolean, 1 or 0, or text with two values.""";
  public static final String TRIALS_TITLE = "Trials";
  public static final String TRIALS_DESCRIPTION =
      "Out of how many, such as visitors or parts inspected. With none, each row is one trial.";
  public static final String SUCCESS_TITLE = "Outcome that counts";
  public static final String SUCCESS_DESCRIPTION =
      """
          The value whose share or probability is estimated, such as "churned". It can stay empty for true and false, \
          1 and 0, yes and no, pass and fail, or positive and negative: the first of each counts.""";

  private ShareColumns() {}

  /** The outcome that counts; null where none is named, or the dialog hides it. */
  public static @Nullable String success(@Nullable String setting, @Nullable String trials) {
    return trials == null && setting != null && !setting.isBlank() ? setting : null;
  }

  /** The setting of the successes. */
  public interface SuccessesColumn extends ParameterReference<String> {}

  /** The setting of the trials. */
  public interface TrialsColumn extends ParameterReference<String> {}

  /** The columns that can hold successes or outcomes. */
  public static final class OutcomeChoices extends ColumnChoices {
    OutcomeChoices() {
      super(0, ColumnType::givesOutcomes);
    }
  }

  /** Whether each row is one trial. */
  public static final class SingleTrials implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return ColumnChoices.isNone(initializer, TrialsColumn.class);
    }
  }

  /** Proposes the successes. */
  public static final class ProposedSuccesses extends ProposedColumn {
    public ProposedSuccesses() {
      super(SuccessesColumn.class, ShareProposals::successes);
    }
  }

  /** Proposes the trials, or none. */
  public static final class ProposedTrials extends ProposedColumn {
    public ProposedTrials() {
      super(
          TrialsColumn.class,
          data -> Optional.of(ShareProposals.trials(data).orElse(ColumnChoices.NONE)));
    }
  }
}

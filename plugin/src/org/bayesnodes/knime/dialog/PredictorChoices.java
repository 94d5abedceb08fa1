package org.bayesnodes.knime.dialog;

import java.util.List;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;

/** A list of the predictors of the posterior at the first port. */
public final class PredictorChoices extends PosteriorChoices {
  /** The stored value of "the date, or else the first". */
  public static final String DATE = "<date>";

  /** The setting that the list is for. */
  public interface Setting extends ParameterReference<String> {}

  PredictorChoices() {
    super(
        Setting.class,
        new StringChoice(DATE, "The date, or else the first"),
        new StringChoice(ColumnChoices.AUTOMATIC, "The first"));
  }

  /** The predictor that the setting stands for, or null for the first. */
  public static @Nullable String chosen(@Nullable String setting, Variables learned) {
    return DATE.equals(setting)
        ? learned.predictors().stream()
            .filter(name -> learned.kinds().get(name) == PredictorKind.DATE)
            .findFirst()
            .orElse(null)
        : ColumnChoices.chosen(setting);
  }

  @Override
  protected List<String> names(PosteriorLayout posterior, NodeParametersInput input) {
    return posterior.variables().predictors();
  }
}

package org.bayesnodes.knime.dialog;

import java.util.List;
import java.util.stream.Collectors;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;

/** What the regressions share of their setting that marks columns as categories. */
public final class Categories {
  public static final String TITLE = "Numbers that are only labels";
  public static final String DESCRIPTION =
      """
      Predictors to read as categories although they hold numbers or dates, such as store numbers \
      or postcodes. Each value then has an effect of its own. Text is a category anyway.""";

  private Categories() {}

  /** The variables with these marks. A column that is no predictor stays unused. */
  public static Variables marked(Variables variables, String[] setting) {
    List<String> marks = ColumnChoices.listed(setting);
    return variables.withKinds(
        variables.predictors().stream()
            .filter(marks::contains)
            .distinct()
            .collect(Collectors.toMap(name -> name, name -> PredictorKind.CATEGORY)));
  }

  /** The columns at the first port that would otherwise be no categories. */
  public static final class Choices extends ColumnChoices {
    Choices() {
      super(0, type -> type.isNumeric() || type.isTemporal());
    }
  }
}

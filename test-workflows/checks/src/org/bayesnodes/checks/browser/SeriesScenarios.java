package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.junit.Test;

/** Asking a series for its future. */
public final class SeriesScenarios extends Scenario {
  @Test
  public void nextStepsOfEachStore() throws Exception {
    Placed sales = table(Tables.sales(0, Tables.SALES_DAYS));
    Placed model =
        open(OurNode.REGRESSION, sales)
            .choose("Value to predict", "sales")
            .choose("Predict it from", "date", "temperature")
            .choose("Group columns", "store")
            .run();
    Placed grid =
        open(OurNode.GRID, model, sales)
            .hides("Steps ahead")
            .tick("Forecast the next steps")
            .hides("Set the range of x")
            .type("Steps ahead", "0")
            .isRefused("steps ahead")
            .type("Steps ahead", "2")
            .run();
    assertThat(texts(grid, 1, "date"))
        .containsExactly("2024-05-20", "2024-05-21", "2024-05-20", "2024-05-21");
    picture(grid);
  }
}

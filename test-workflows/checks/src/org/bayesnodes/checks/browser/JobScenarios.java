package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.junit.Test;

/** Whole jobs, from nodes without settings to a picture, with no flow variable and no typing. */
public final class JobScenarios extends Scenario {
  @Test
  public void ratesByRegionAndVehicle() throws Exception {
    Placed rates =
        open(OurNode.COUNTS, table(Tables.claims()))
            .choose("Number of events", "claims")
            .choose("Time at risk", "policy years")
            .choose("Group columns", "region", "vehicle")
            .run();
    assertThat(texts(rates, 0, "region")).containsExactly("north", "north", "south", "south");
    assertThat(texts(rates, 0, "vehicle")).containsExactly("car", "van", "car", "van");
    assertThat(numbers(rates, 0, "Mean"))
        .containsExactly(new double[] {0.1, 0.3, 0.2, 0.6}, within(0.001));
    picture(rates);
  }

  @Test
  public void abComparison() throws Exception {
    Placed shares =
        open(OurNode.SHARES, table(Tables.visits()))
            .choose("Successes", "orders")
            .choose("Trials", "visitors")
            .choose("Group columns", "variant")
            .run();
    Placed comparison = open(OurNode.COMPARE, shares).choose("Baseline", "A").run();
    assertThat(numbers(comparison, 0, "Ratio"))
        .containsExactly(new double[] {1, 1.2}, within(0.001));
    // The shares differ by 3.1 standard errors.
    assertThat(numbers(comparison, 0, "P(Best)"))
        .containsExactly(new double[] {0.001, 0.999}, within(0.0002));
    picture(comparison);
  }

  @Test
  public void aFadingCurveThatKeepsItsRows() throws Exception {
    Placed first =
        open(OurNode.REGRESSION, table(Tables.sales(0, Tables.SALES_DAYS)))
            .choose("Value to predict", "sales")
            .choose("Predict it from", "temperature", "store")
            .choose("Time stamp", "date")
            .tick("Let old data fade")
            .type("Half-life", "60")
            .shows("Seasons", "Automatic")
            .hides("Rows to keep")
            .choose("Keep rows", "Always")
            .type("Rows to keep", "5000")
            .showAdvanced()
            .choose("Interactions", "None")
            .choose("Trend", "None")
            .choose("Baseline levels", "store=station")
            .runWithWarning("5,000 rows");
    assertThat(texts(first, 0, "Model").get(0))
        .contains("half-life=60", "interactions=none", "trend=none");
    assertThat(texts(first, 1, "Baseline")).contains("station");
  }

  @Test
  public void salesForecast() throws Exception {
    Placed model =
        open(OurNode.REGRESSION, table(Tables.sales(0, Tables.SALES_DAYS)))
            .choose("Value to predict", "sales")
            .choose("Predict it from", "date", "temperature", "store")
            .choose("Seasons", "Chosen")
            .tick("Week")
            .run();
    assertThat(texts(model, 0, "Shape").get(0)).contains("date", "season");
    picture(model);
    Placed nextWeek = table(Tables.sales(Tables.SALES_DAYS, 7).without("sales"));
    Placed forecast = open(OurNode.PREDICTOR, model, nextWeek).run();
    double[] expected =
        IntStream.range(0, 14)
            .mapToDouble(row -> Tables.expectedSales(2 * Tables.SALES_DAYS + row))
            .toArray();
    // The noise has an SD of 2, and the weekly wave alone moves the sales by 10.
    assertThat(numbers(forecast, 0, "Prediction")).containsExactly(expected, within(2.0));
  }
}

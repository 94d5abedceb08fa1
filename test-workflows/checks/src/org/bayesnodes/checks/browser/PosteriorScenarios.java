package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.junit.Test;

/** The main choices of each node that uses a posterior. */
public final class PosteriorScenarios extends Scenario {
  @Test
  public void predictor() throws Exception {
    Placed claims = table(Tables.claims());
    Placed node =
        open(OurNode.PREDICTOR, rates(claims), claims)
            .choose("Time at risk", "policies")
            .choose("Observed value", "claims")
            .tick("Add a quantile")
            .type("Quantile", "0.5")
            .type("Interval level", "0.5")
            .type("Prefix", "Tariff ")
            .hides("Weight")
            .run();
    assertThat(numbers(node, 0, "Tariff Prediction"))
        .containsOnly(new double[] {12, 36, 24, 72}, within(0.1));
    assertThat(numbers(node, 0, "Tariff Quantile")).startsWith(12, 36, 24, 72);
    // The claims come from 100 years and not 120, which shows where there are many.
    assertThat(texts(node, 0, "Tariff Outside Interval"))
        .startsWith("false", "true", "false", "true");
  }

  @Test
  public void predictiveTotals() throws Exception {
    Placed claims = table(Tables.claims());
    Placed node =
        open(OurNode.TOTALS, rates(claims), claims)
            .choose("Sum by", "region")
            .choose("Multiply each row", "policies")
            .choose("Time at risk", "policy years")
            .choose("Observed value", "claims")
            .tick("Add a quantile")
            .type("Quantile", "0.5")
            .hides("Weight")
            .run();
    assertThat(texts(node, 0, "region")).containsExactly("north", "south");
    assertThat(numbers(node, 0, "Observed")).containsExactly(120 * 400, 120 * 800);
    assertThat(numbers(node, 0, "Quantile"))
        .containsExactly(new double[] {120 * 400, 120 * 800}, within(250.0));
    picture(node);
  }

  @Test
  public void gridOfACurve() throws Exception {
    Placed node =
        open(OurNode.GRID, line())
            .tick("Set the range of x")
            .type("Lowest x", "2")
            .type("Highest x", "6")
            .showAdvanced()
            .type("Number of x values", "3")
            .run();
    assertThat(numbers(node, 1, "X")).containsExactly(2, 4, 6);
    assertThat(numbers(node, 1, "Prediction"))
        .containsExactly(new double[] {8, 14, 20}, within(1e-9));
    picture(node);
  }

  @Test
  public void gridOfCounts() throws Exception {
    Placed node =
        open(OurNode.GRID, rates(table(Tables.claims())))
            .hides("Set the range of x")
            .type("Time at risk", "50")
            .run();
    assertThat(numbers(node, 1, "Prediction"))
        .containsExactly(new double[] {5, 15, 10, 30}, within(0.1));
    picture(node);
  }

  @Test
  public void compareGroups() throws Exception {
    Placed node =
        open(OurNode.COMPARE, rates(table(Tables.claims())))
            .choose("Compare the values of", "region")
            .choose("Baseline", "south")
            .choose("Which is better", "Lower")
            .run();
    assertThat(texts(node, 0, "region")).containsExactly("north", "north", "south", "south");
    assertThat(numbers(node, 0, "Ratio"))
        .containsExactly(new double[] {0.5, 0.5, 1, 1}, within(0.01));
    assertThat(numbers(node, 0, "P(Best)"))
        .containsExactly(new double[] {1, 1, 0, 0}, within(1e-6));
  }

  @Test
  public void inversePrediction() throws Exception {
    Placed node =
        open(OurNode.INVERSE, line(), table(Tables.column("reading", 11, 23)))
            .choose("Reading", "reading")
            .hides("Weight")
            .run();
    assertThat(numbers(node, 0, "Estimate")).containsExactly(new double[] {3, 7}, within(1e-6));
  }

  @Test
  public void predictiveCheck() throws Exception {
    Placed claims = table(Tables.claims());
    Placed node =
        open(OurNode.CHECK, rates(claims), claims)
            .choose("Observed value", "claims")
            .choose("Time at risk", "policy years")
            .type("Interval level", "0.997")
            .showAdvanced()
            .choose("Draw the chart along", "day")
            .run();
    assertThat(numbers(node, 0, "Covered")).containsExactly(1, 1, 1, 1);
    assertThat(numbers(node, 0, "RMSE")).containsOnly(new double[] {1}, within(0.01));
    picture(node);
  }
}

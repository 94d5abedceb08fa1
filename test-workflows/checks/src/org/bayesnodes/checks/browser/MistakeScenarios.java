package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.bayesnodes.checks.nodes.Sample;
import org.junit.Test;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.NodeFactory;

/** Mistakes that an analyst makes. None may give a wrong result without a word. */
public final class MistakeScenarios extends Scenario {
  @Test
  public void levelAsAPercentage() throws Exception {
    Placed node =
        open(OurNode.INVERSE, line(), table(Tables.column("signal", 11)))
            .type("Interval level", "99")
            .isRefused("level.* 99")
            .type("Interval level", "95")
            .isRefused("level.* 95")
            .type("Interval level", "0,99")
            .isRefused("level.*0,99")
            .type("Interval level", "99%")
            .applyAndReopen()
            .shows("Interval level", "0.99")
            .run();
    // It solves x = 3 + t s sqrt(1.05 + (x - 5.5)² / 165) / 3, with t = 2.878 and s² = 5 / 18.
    assertThat(numbers(node, 0, "Upper")).containsExactly(new double[] {3.524}, within(0.001));
  }

  @Test
  public void quantileAsAPercentage() throws Exception {
    Placed claims = table(Tables.claims());
    open(OurNode.PREDICTOR, rates(claims), claims)
        .tick("Add a quantile")
        .type("Quantile", "95")
        .isRefused("quantile.* 95")
        .type("Quantile", "99%")
        .applyAndReopen()
        .shows("Quantile", "0.99")
        .run();
  }

  @Test
  public void priorBoundOfZero() throws Exception {
    open(OurNode.COUNTS, table(Tables.claims()))
        .choose("What is known", "A plausible range (95% sure)")
        .type("Lowest plausible rate", "0")
        .isRefused("lower bound.* 0");
  }

  @Test
  public void shareThresholdAboveOne() throws Exception {
    open(OurNode.SHARES, table(Tables.visits()))
        .tick("Compare the estimate with a threshold")
        .type("Threshold", "3")
        .isRefused("threshold.* 3");
  }

  @Test
  public void emptiedNumber() throws Exception {
    open(OurNode.COUNTS, table(Tables.claims()))
        .tick("Compare the estimate with a threshold")
        .type("Threshold", "")
        .isRefused("threshold.*empty")
        .untick("Compare the estimate with a threshold")
        .hides("Threshold")
        .run();
  }

  @Test
  public void oneColumnInTwoRoles() throws Exception {
    Placed claims = table(Tables.claims());
    open(OurNode.COUNTS, claims)
        .choose("Number of events", "claims")
        .choose("Time at risk", "claims")
        .isRefused("'claims' is both");
    open(OurNode.SHARES, claims)
        .choose("Successes", "claims")
        .choose("Trials", "claims")
        .isRefused("'claims' is both");
    open(OurNode.REGRESSION, claims)
        .choose("Value to predict", "claims")
        .choose("Predict it from", "claims")
        .isRefused("'claims' is both");
    open(OurNode.RATE_REGRESSION, claims)
        .choose("What the rate depends on", "region")
        .choose("Group columns", "region")
        .isRefused("'region' is both");
  }

  @Test
  public void timeSettingsWithoutATime() throws Exception {
    open(OurNode.COUNTS, table(Tables.claims()))
        .tick("Let old data fade")
        .isRefused("time column")
        .untick("Let old data fade")
        .choose("Time at risk", "None")
        .tick("Fill in the days")
        .isRefused("time column");
  }

  @Test
  public void polynomialSettingsLeftBehind() throws Exception {
    Placed node =
        open(OurNode.REGRESSION, table(Tables.standards()))
            .choose("Value to predict", "signal")
            .choose("Predict it from", "dose")
            .hides("Maximum degree")
            .choose("Shape", "Polynomial or least squares")
            .type("Maximum degree", "0")
            .run();
    assertThat(numbers(node, 0, "Degree")).containsExactly(0);
    open(node).choose("What is assumed", "Least squares (flat)").tick("Through the origin").run();
    assertThat(texts(node, 1, "Term")).containsExactly("dose");
    open(node).choose("Shape", "Automatic").hides("Through the origin").run();
    assertThat(numbers(node, 1, "Mean")).containsExactly(new double[] {2, 3}, within(0.1));
  }

  @Test
  public void yearsForARangeOfDates() throws Exception {
    Placed node =
        open(OurNode.GRID, salesModel())
            .tick("Set the range of x")
            .type("Lowest x", "2024")
            .type("Highest x", "2026")
            .isRefused("as dates")
            .type("Lowest x", "2024-05-01")
            .type("Highest x", "2024-05-31")
            .run();
    assertThat(texts(node, 1, "date")).startsWith("2024-05-01").endsWith("2024-05-31");
    picture(node);
  }

  @Test
  public void rangeOfAnotherPredictor() throws Exception {
    Placed node =
        open(OurNode.GRID, salesModel())
            .choose("Predictor along x", "date")
            .tick("Set the range of x")
            .type("Lowest x", "2024-02-01")
            .type("Highest x", "2024-03-01")
            .run();
    open(node)
        .choose("Predictor along x", "temperature")
        .shows("Set the range of x", "false")
        .run();
    assertThat(numbers(node, 1, "temperature")).contains(new double[] {10, 26}, within(1.0));
    open(node).tick("Set the range of x").isRefused("dates.*'temperature'");
  }

  @Test
  public void posteriorsOfAGroupLoop() throws Exception {
    Placed claims = table(Tables.claims());
    Placed start =
        canvas
            .add(loop("group.GroupLoopStart"), claims)
            .set("categoryColumns/manualFilter/includeUnknownColumns", false)
            .set("categoryColumns/manualFilter/manuallySelected", new String[] {"region"});
    Placed end = canvas.add(loop("LoopEndDynamic"), canvas.add(OurNode.COUNTS, start));
    open(OurNode.PREDICTOR, end, claims).runWithWarning("merged");
    Sample named =
        Sample.of(end, 0)
            .with(
                "region", StringCell.TYPE, 2, row -> new StringCell(row == 0 ? "north" : "south"));
    open(OurNode.PREDICTOR, table(named), claims).isRefused("'region'");
  }

  private static NodeFactory<?> loop(String name) throws ReflectiveOperationException {
    return OurNode.factory(
        "org.knime.base", "org.knime.base.node.meta.looper." + name + "NodeFactory");
  }
}

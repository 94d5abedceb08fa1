package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.junit.Test;

/** The main choices of each node that learns a posterior. */
public final class LearnerScenarios extends Scenario {
  @Test
  public void gammaPoissonUpdate() throws Exception {
    Placed node =
        open(OurNode.COUNTS, table(Tables.claims()))
            .choose("Number of events", "claims")
            .choose("Time at risk", "policy years")
            .choose("Group columns", "vehicle")
            .choose("What is known", "Gamma shape and rate")
            .type("Prior shape", "2.5")
            .type("Prior rate", "40")
            .tick("Compare the estimate with a threshold")
            .type("Threshold", "0.3")
            .showAdvanced()
            .type("Width in pixels", "640")
            .run();
    assertThat(texts(node, 0, "vehicle")).containsExactly("car", "van");
    assertThat(numbers(node, 0, "Prior Alpha")).containsOnly(2.5);
    assertThat(numbers(node, 0, "Prior Beta")).containsOnly(40);
    assertThat(numbers(node, 0, "Events")).containsExactly(300, 900);
    assertThat(numbers(node, 0, "Exposure")).containsOnly(2000);
    assertThat(numbers(node, 0, "P(Above Threshold)"))
        .containsExactly(new double[] {0, 1}, within(0.01));
    assertThat(picture(node).getWidth()).isEqualTo(640);
  }

  @Test
  public void gammaPoissonUpdateWithFading() throws Exception {
    Placed node =
        open(OurNode.COUNTS, table(Tables.claims()))
            .choose("Number of events", "claims")
            .choose("Time at risk", "policy years")
            .choose("Group columns", "region", "vehicle")
            .choose("Time stamp", "day")
            .tick("Let old data fade")
            .type("Half-life", "1")
            .run();
    // Ten days of 100 years, each worth half of the next.
    double faded = 200 * (1 - Math.pow(0.5, 10));
    assertThat(numbers(node, 0, "Exposure"))
        .hasSize(4)
        .containsOnly(new double[] {faded}, within(1e-9));
  }

  @Test
  public void betaBinomialUpdate() throws Exception {
    Placed node =
        open(OurNode.SHARES, table(Tables.visits()))
            .choose("Successes", "orders")
            .choose("Trials", "visitors")
            .choose("Group columns", "variant")
            .choose("What is known", "Beta's alpha and beta")
            .type("Prior alpha", "2")
            .type("Prior beta", "30")
            .tick("Compare the estimate with a threshold")
            .type("Threshold", "0.055")
            .run();
    assertThat(numbers(node, 0, "Alpha")).containsExactly(502, 602);
    assertThat(numbers(node, 0, "Beta")).containsExactly(9530, 9430);
    assertThat(numbers(node, 0, "P(Above Threshold)"))
        .containsExactly(new double[] {0, 1}, within(0.03));
  }

  @Test
  public void polynomialRegression() throws Exception {
    Placed node =
        open(OurNode.REGRESSION, table(Tables.standards()))
            .choose("Value to predict", "signal")
            .choose("Predict it from", "dose")
            .choose("Shape", "Polynomial or least squares")
            .choose("What is assumed", "Least squares (flat)")
            .type("Degree", "2")
            .run();
    assertThat(texts(node, 1, "Term")).containsExactly("Intercept", "dose", "dose^2");
    assertThat(numbers(node, 1, "Mean")).containsExactly(new double[] {2, 3, 0}, within(1e-9));
  }

  @Test
  public void meansAgainstTheirAverage() throws Exception {
    Placed means =
        open(OurNode.REGRESSION, table(Tables.claims()))
            .choose("Value to predict", "claims")
            .choose("Predict it from")
            .choose("Group columns", "region")
            .choose("Time stamp", "day")
            .run();
    assertThat(numbers(means, 0, "Mean")).containsExactly(new double[] {20, 40}, within(1e-9));
    Placed node =
        open(OurNode.COMPARE, means)
            .choose("Compare each with", "Average")
            .hides("Baseline")
            .untick("Compare within the periods")
            .run();
    assertThat(numbers(node, 0, "Difference"))
        .containsExactly(new double[] {-10, 10}, within(1e-9));
  }

  @Test
  public void logisticRegressionAndItsPredictor() throws Exception {
    Placed customers = table(Tables.customers());
    Placed learner =
        open(OurNode.LOGISTIC_REGRESSION, customers)
            .choose("Successes", "status")
            .type("Outcome that counts", "Left")
            .choose("What it depends on", "shop")
            .showAdvanced()
            .choose("Numbers that are only labels", "shop")
            .run();
    assertThat(texts(learner, 1, "Term")).contains("shop = 102", "shop = 103");
    Placed node =
        open(OurNode.PREDICTOR, learner, customers)
            .tick("Add each predictor's contribution")
            .showAdvanced()
            .shows("If a value is missing", "Keep")
            .run();
    assertThat(numbers(node, 0, "Probability"))
        .startsWith(new double[] {0.2, 0.7, 0.1}, within(0.03));
    assertThat(texts(node, 0, "Predicted Outcome")).startsWith("Stayed", "Left", "Stayed");
    assertThat(numbers(node, 0, "Contribution (shop)")[1]).isPositive();
  }

  @Test
  public void logisticRegressionOfTrials() throws Exception {
    Placed node =
        open(OurNode.LOGISTIC_REGRESSION, table(Tables.visits()))
            .shows("Successes", "orders")
            .shows("Trials", "visitors")
            .hides("Outcome that counts")
            .shows("What it depends on", "day", "variant")
            .choose("What it depends on", "variant")
            .run();
    assertThat(numbers(node, 1, "Odds Ratio")[1]).isCloseTo((6.0 / 94) / (5.0 / 95), within(0.05));
  }

  @Test
  public void rateRegression() throws Exception {
    Placed node =
        open(OurNode.RATE_REGRESSION, table(Tables.claims().without("policies")))
            .shows("Number of events", "claims")
            .shows("Time at risk", "policy years")
            .shows("What the rate depends on", "day", "region", "vehicle")
            .choose("What the rate depends on", "region", "vehicle")
            .run();
    assertThat(numbers(node, 1, "Ratio")).containsExactly(new double[] {0.1, 2, 3}, within(0.1));
  }
}

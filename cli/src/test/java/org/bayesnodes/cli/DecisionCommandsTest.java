package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags of beta-binomial, compare, invert, totals and check reach core. */
class DecisionCommandsTest {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "--successes k --trials n, 3.5, 7.5",
    "--successes k --trials n --prior-alpha 2 --prior-beta 1, 5, 8",
    "--successes k --trials n --prior-mean 0.5 --prior-sd 0.25, 4.5, 8.5",
    "--successes k --trials n --prior-interval 0.025:0.975, 4, 8",
    "--successes k --trials n --time t --half-life 1, 2.5, 5.5",
    "--successes bought, 2.5, 0.5",
    "--successes plan --success gold, 1.5, 1.5"
  })
  void betaBinomial(String flags, double alpha, double beta) throws IOException {
    work.write("d.csv", "t,k,n,bought,plan\n1,2,6,TRUE,gold\n2,1,4,1,basic\n");
    work.succeed("beta-binomial @/d.csv --no-plot --out @/a " + flags);
    assertThat(work.number("a/posterior.csv", "Alpha")).isCloseTo(alpha, within(1e-9));
    assertThat(work.number("a/posterior.csv", "Beta")).isCloseTo(beta, within(1e-9));
  }

  @Test
  void compare() throws IOException {
    work.write("p.csv", "Arm,site,Alpha,Beta\nnew,x,1,1\nold,x,1,3\n");
    work.succeed("compare @/p.csv --by arm --baseline old --better lower --level 0.5 --out @/a");
    assertThat(work.column("a/comparison.csv", "Baseline")).containsOnly("old");
    assertThat(work.number("a/comparison.csv", "Ratio Upper")).isCloseTo(9, within(1e-9));
    assertThat(work.number("a/comparison.csv", "P(Best)")).isCloseTo(0.25, within(1e-12));
    assertThat(work.entries()).contains("a/plot.png");
  }

  @Test
  void invert() throws IOException {
    work.write("d.csv", "x,y\n0,0.9\n0,1.1\n2,4.9\n2,5.1\n");
    work.write("new.csv", "signal,m,w\n4,1,1\n4,4,1\n4,1,4\n");
    work.succeed("regression @/d.csv --x x --y y --prior flat --degree 1 --no-plot --out @/a");
    work.succeed(
        "invert @/a/posterior.csv @/new.csv --reading signal --replicates m --weight w --out @/b");
    assertThat(work.number("b/predictions.csv", "Estimate")).isCloseTo(1.5, within(1e-12));
    List<String> uppers = work.column("b/predictions.csv", "Upper");
    assertThat(Double.parseDouble(uppers.get(1))).isLessThan(Double.parseDouble(uppers.get(0)));
    assertThat(uppers.get(2)).isEqualTo(uppers.get(1));
  }

  /** Under Gamma(1, 2), an exposure of 2 gives k with the probability 2^−(k + 1). */
  @Test
  void totals() throws IOException {
    work.write("p.csv", "Alpha,Beta\n1,2\n");
    work.write("d.csv", "shop,week,n,e,price\nA,1,1,0.5,10\nA,2,0,1,10\nA,1,2,1.5,10\n");

    work.succeed(
        "totals @/p.csv @/d.csv --by shop --by week --multiply-by price --observed n --exposure e"
            + " --quantile 0.9 --level 0.4 --format svg --out @/a");

    assertThat(work.column("a/totals.csv", "Rows")).containsExactly("2", "1");
    assertThat(work.number("a/totals.csv", "Upper")).isEqualTo(10);
    assertThat(work.number("a/totals.csv", "Quantile")).isEqualTo(30);
    assertThat(work.number("a/totals.csv", "P(At Least)")).isCloseTo(0.125, within(1e-12));
    assertThat(work.read("a/plot.svg")).contains("n × price by shop, week");
  }

  @Test
  void anAutomaticCurveOfFormat2IsTooOldForTotals() {
    String curves = "src/test/resources/format-2/curves/";
    var result =
        work.run("totals %1$splain-posterior.csv %1$squery.csv --out @/a".formatted(curves));
    assertThat(result.code()).isEqualTo(Main.REFUSED);
    assertThat(result.err()).contains("too old for totals", "Run its learner again");
  }

  @Test
  void check() throws IOException {
    work.write("p.csv", "Alpha,Beta\n1,2\n");
    work.write("d.csv", "day,n,e\n2026-03-01,0,2\n2026-03-02,6,2\n");
    work.succeed(
        "check @/p.csv @/d.csv --observed n --exposure e --along day --format svg --out @/a");
    assertThat(work.number("a/check.csv", "Too High")).isEqualTo(1);
    assertThat(work.number("a/check.csv", "Mean Log Density"))
        .isCloseTo(-4 * Math.log(2), within(1e-12));
    assertThat(work.read("a/plot.svg")).contains(">day<");
  }
}

package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.AbstractList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.Check;
import org.bayesnodes.picture.Figure.Control;
import org.bayesnodes.picture.Figure.ControlPanel;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.bayesnodes.picture.Figure.Curves;
import org.bayesnodes.picture.Figure.Estimate;
import org.bayesnodes.picture.Figure.ManyEstimates;
import org.bayesnodes.picture.Figure.Noted;
import org.bayesnodes.picture.Figure.OneEstimate;
import org.bayesnodes.picture.Figure.Scale;
import org.junit.jupiter.api.Test;

class ChartTest {
  private static Chart chart(String example) {
    return Drawn.chart(Examples.all().get(example));
  }

  /** Where on the axis the pixels of one colour begin and end. */
  private static Range span(Figure figure, Color colour) {
    Drawn drawn = Drawn.of(figure, PictureSettings.DEFAULT);
    Chart chart = Drawn.chart(figure);
    // The longest run of pixels that are not white, along any row, spans the panel.
    int left = 0;
    int length = 0;
    for (int y = 0; y < drawn.image().getHeight(); y++) {
      for (int x = 0, run = 0; x < drawn.image().getWidth(); x++) {
        run = drawn.at(x, y).equals(Color.WHITE) ? 0 : run + 1;
        left = run > length ? x - run + 1 : left;
        length = Math.max(length, run);
      }
    }
    // The run begins with the y axis's tick.
    double start = left + 4;
    Rectangle extent = drawn.extent(colour);
    Axis axis = chart.panels().get(0).x();
    return new Range(
        axis.at((extent.getMinX() - start) / (length - 5)),
        axis.at((extent.getMaxX() - start) / (length - 5)));
  }

  @Test
  void oneRateShadesItsIntervalAndMarksTheThreshold() {
    Figure figure = Examples.all().get("rate-textbook");
    Range shaded = span(figure, Style.PALE_BLUE);
    assertThat(shaded.from()).isCloseTo(2.3112, within(0.05));
    assertThat(shaded.to()).isCloseTo(5.1014, within(0.05));
    assertThat(span(figure, Style.RED).from()).isCloseTo(4.5, within(0.05));
    Chart chart = Drawn.chart(figure);
    assertThat(chart.caption()).contains("Mean 3.57, 95% interval 2.31 to 5.10.");
    assertThat(chart.legend())
        .extracting(LegendKey::label)
        .containsExactly(
            "Prior", "Likelihood (scaled)", "Posterior", "95% interval", "Threshold 4.5");
    // The likelihood is highest, at 5 × Poisson(10 | 10).
    assertThat(chart.panels().get(0).y().range().to()).isBetween(0.6256, 0.7);
  }

  @Test
  void conflictOfPriorAndDataIsInViewOrInTheCaption() {
    Range x = chart("rate-conflict").panels().get(0).x().range();
    assertThat(x.from()).isLessThan(3.6);
    assertThat(x.to()).isGreaterThan(32);
    assertThat(Drawn.chart(Examples.oneRate("count", 1e6, 1e6, 2e6, 1e6, 9)).caption())
        .contains(
            "The prior lies outside the range shown.",
            "The likelihood lies outside the range shown.",
            "The threshold, 9, lies outside the range shown.");
  }

  @Test
  void ratesOfAnyShapeAndUnitAreDrawn() {
    SplittableRandom random = new SplittableRandom(4);
    PictureSettings small = new PictureSettings(200, 200, 0.5, "", Palette.HEAT, true);
    for (int trial = 0; trial < 150; trial++) {
      double unit = Math.pow(10, random.nextDouble(-12, 12));
      OneEstimate figure =
          Examples.oneRate(
              "count",
              Math.pow(10, random.nextDouble(-3, 12)),
              trial % 3 == 0 ? 0 : unit * Math.pow(10, random.nextDouble(-3, 3)),
              trial % 3 == 1 || trial % 5 == 0 ? 0 : Math.rint(Math.pow(10, random.nextDouble(12))),
              trial % 3 == 1 ? 0 : unit,
              Double.NaN);
      Range x = Drawn.chart(figure).panels().get(0).x().range();
      assertThat(figure.estimate().posterior().mean()).isBetween(x.from(), x.to());
      assertThat(Drawn.of(figure, small).warnings()).isEmpty();
    }
  }

  @Test
  void veryNarrowPriorGivesALineBesideTheLikelihood() {
    Figure figure = Examples.all().get("rate-narrow-prior");
    assertThat(span(figure, Style.BLUE).from()).isCloseTo(5, within(0.02));
    assertThat(span(figure, Style.ORANGE).from()).isLessThan(2);
    PictureSettings small = new PictureSettings(200, 200, 0.5, "", Palette.HEAT, true);
    for (double sd = 1e-9; sd > 1e-40; sd /= 10) {
      double exposure = sd > 1e-30 ? 5 : 0;
      Figure narrow =
          Examples.oneRate("count", 25 / sd / sd, 5 / sd / sd, 2 * exposure, exposure, 5);
      assertThat(Drawn.of(narrow, small).warnings()).isEmpty();
    }
  }

  @Test
  void shareStaysBelowOneAndItsPoleDoesNotSquashIt() {
    Chart chart = chart("share-all");
    assertThat(chart.title()).isEqualTo("Share of sales in visits");
    assertThat(chart.panels().get(0).x().range().to()).isEqualTo(1);
    // The likelihood is 13 at a share of 1.
    assertThat(chart.panels().get(0).y().range().to()).isBetween(13.0, 40.0);
  }

  @Test
  void likeliestCountIsFoundForAnyShape() {
    SplittableRandom random = new SplittableRandom(5);
    for (int trial = 0; trial < 400; trial++) {
      double a = Math.exp(random.nextDouble(-3, 4));
      double b = Math.exp(random.nextDouble(-2, 3));
      Distribution forecast =
          trial % 2 == 0
              ? NegativeBinomial.of(a, b, 1)
              : Shapes.betaBinomial(random.nextInt(1, 200), a, b);
      double highest = IntStream.range(0, 500).mapToDouble(forecast::density).max().orElseThrow();
      assertThat(forecast.density(Mode.ofCount(forecast))).isEqualTo(highest);
    }
    assertThat(Mode.ofCount(NegativeBinomial.of(0.5, 1e-300, 1e300))).isZero();
  }

  @Test
  void aMillionRatesShowTheirExtremesInOrder() {
    List<Estimate> rates =
        new AbstractList<>() {
          @Override
          public int size() {
            return 1_000_000;
          }

          @Override
          public Estimate get(int index) {
            long events = index * 7919L % 1_000_000;
            return new Estimate(() -> "n" + events, new Gamma(1.0 + events, 2), (double) events);
          }
        };
    Chart chart =
        Drawn.chart(
            new ManyEstimates(Examples.rateOf("count", Double.NaN), "site", rates, Double.NaN));
    assertThat(chart.caption())
        .contains("Showing the 13 highest and 13 lowest of 1,000,000 groups.");
    assertThat(chart.panels().get(0).y().names())
        .hasSize(27)
        .startsWith("n0", "n1")
        .containsSequence("n12", "(999,974 more)", "n999987")
        .endsWith("n999998", "n999999");
  }

  @Test
  void rawRateStandsBesideTheShrunkOne() {
    List<Estimate> rates =
        List.of(Examples.rate("a", 20, 10, 8, 2), Examples.rate("b", 20, 10, 0, 0));
    ManyEstimates figure =
        new ManyEstimates(Examples.rateOf("count", Double.NaN), "site", rates, Double.NaN);
    Range means = span(figure, Style.BLUE);
    assertThat(means.from()).isCloseTo(2, within(0.03));
    assertThat(means.to()).isCloseTo(28.0 / 12, within(0.03));
    assertThat(span(figure, Style.ORANGE).to()).isCloseTo(4, within(0.03));
  }

  @Test
  void rankingHasALineForTheOverallRate() {
    Figure figure = Examples.all().get("rates-few");
    assertThat(span(figure, RankingChart.REFERENCE.colour()).to()).isCloseTo(0.1, within(0.001));
    assertThat(Drawn.chart(figure).legend())
        .extracting(LegendKey::label)
        .contains("Overall rate 0.100");
  }

  @Test
  void groupsCanKeepTheTablesOrderFromTheTopDown() {
    PictureSettings own =
        new PictureSettings(
            800, 600, 1, "", Palette.HEAT, true, GroupOrder.TABLE, PictureFormat.PNG);
    assertThat(Drawn.chart(Examples.manyRates("g", 4, 1, 0), own).panels().get(0).y().names())
        .containsExactly("g3", "g2", "g1", "g0");
    Chart many = Drawn.chart(Examples.manyRates("g", 100, 1, Double.NaN), own);
    assertThat(many.panels().get(0).y().names()).startsWith("(73 more)", "g26").endsWith("g0");
    assertThat(many.caption()).contains("Showing the first 27 of 100 groups.");
  }

  @Test
  void ratiosStandAgainstOneOnALogarithmicAxis() {
    Figure figure = Examples.comparison(Examples.ratio("B", 4, 2, 10));
    assertThat(span(figure, RankingChart.REFERENCE.colour()).to()).isCloseTo(0, within(0.005));
    assertThat(span(figure, Style.BLUE).from()).isCloseTo(Math.log10(4), within(0.01));
    Range interval = span(figure, Style.MID_BLUE);
    assertThat(interval.from()).isCloseTo(Math.log10(2), within(0.005));
    assertThat(interval.to()).isCloseTo(1, within(0.005));
  }

  @Test
  void controlChartMarksAnAlarmAmongAnyNumberOfRows() {
    ControlPanel panel = Examples.checks("", 20_000, Scale.NUMBERS);
    assertThat(panel.checks()).hasSize(CheckSample.LIMIT + 1);
    assertThat(panel.checks().stream().mapToDouble(Check::x).average().orElseThrow())
        .isCloseTo(10_000, within(600.0));
    Figure figure = new Control(List.of(panel), 1, 0.95);
    assertThat(Drawn.chart(figure).caption())
        .containsExactly(
            "1 alarm in 20,000 rows.", "All alarms are drawn, and a sample of the other rows.");
    Range alarm = span(figure, Style.RED);
    assertThat(alarm.point(1, 3)).isCloseTo(10_001, within(50.0));
  }

  @Test
  void noteEndsTheCaption() {
    assertThat(Drawn.chart(new Noted(Examples.all().get("bars"), "Simulated.")).caption())
        .endsWith("For weeks = 1.", "Simulated.");
  }

  @Test
  void hundredsOfObservationsLeaveTheBarsInView() {
    long bare = Drawn.of(Examples.crowd(0), PictureSettings.DEFAULT).count(CountBarChart.INSIDE);
    Drawn crowded = Drawn.of(Examples.crowd(2000), PictureSettings.DEFAULT);
    assertThat((double) crowded.count(CountBarChart.INSIDE)).isGreaterThan(0.9 * (double) bare);
    // Drawn from the forecast itself, the observations' outline is about as high as its bars.
    assertThat(crowded.extent(Style.ORANGE).getMinY())
        .isCloseTo(crowded.extent(CountBarChart.INSIDE).getMinY(), within(30.0));
  }

  @Test
  void equalRatesAreEachShownOnce() {
    List<Estimate> rates =
        IntStream.range(0, 50).mapToObj(i -> Examples.rate("g" + i, 0.5, 0, 0, 1)).toList();
    Chart chart =
        Drawn.chart(
            new ManyEstimates(Examples.rateOf("count", Double.NaN), "site", rates, Double.NaN));
    assertThat(chart.panels().get(0).y().names()).hasSize(27).doesNotHaveDuplicates();
  }

  @Test
  void panelsShareARangeUnlessThatSquashesOne() {
    CurvePanel low = Examples.wave("a", "x", "y", 0, 1, 1, 0.2, 0);
    CurvePanel higher = Examples.wave("b", "x", "y", 0, 1, 2, 0.2, 0);
    CurvePanel huge = Examples.wave("c", "x", "y", 0, 1, 10, 0.2, 0);
    assertThat(Drawn.chart(new Curves(List.of(low, higher), 2, 0.95)).panels())
        .extracting(panel -> panel.y().range())
        .containsExactly(higher.y(), higher.y());
    assertThat(Drawn.chart(new Curves(List.of(low, huge), 2, 0.95)).panels())
        .extracting(panel -> panel.y().range())
        .containsExactly(low.y(), huge.y());
  }

  @Test
  void barsInTheIntervalStandOut() {
    // NB(25, p = 7/8) has P(X ≤ 0) = 0.035, P(X ≤ 7) = 0.960 and P(X ≤ 8) = 0.982.
    Range inside = span(Examples.all().get("bars"), CountBarChart.INSIDE);
    assertThat(inside.from()).isBetween(-0.5, -0.3);
    assertThat(inside.to()).isBetween(8.3, 8.5);
    assertThat(chart("bars").caption()).contains("Mean 3.57, 95% interval 0 to 8.");
  }

  @Test
  void bandsHaveTheirWidthsAndEndWhereTheyAreUnknown() {
    DoubleFunction<Band> band =
        x -> x > 0.75 ? Examples.band(0, Double.NaN, Double.NaN) : Examples.band(0, 0.5, 0.125);
    CurvePanel panel =
        new CurvePanel(
            "",
            "x",
            "y",
            new Range(0, 1),
            new Range(-2, 2),
            new Range(0, 1),
            band,
            List.of(),
            Scale.NUMBERS);
    Curves figure = new Curves(List.of(panel), 1, 0.95);
    Drawn drawn = Drawn.of(figure, PictureSettings.DEFAULT);
    Rectangle outer = drawn.extent(Style.PALE_BLUE);
    Rectangle inner = drawn.extent(Style.MID_BLUE);
    assertThat(outer.getHeight() / inner.getHeight()).isCloseTo(4, within(0.15));
    assertThat(drawn.extent(Style.BLUE).getCenterY()).isCloseTo(outer.getCenterY(), within(1.0));
    assertThat(span(figure, Style.PALE_BLUE).to()).isCloseTo(0.75, within(0.01));
    assertThat(span(figure, Style.BLUE).to()).isCloseTo(1, within(0.01));
  }
}

package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.junit.jupiter.api.Test;

/** The panels of an automatic curve's picture. */
class EffectsTest {
  private final Random random = new Random(1);

  private static List<CurvePanel> panels(Automatic model, MemoryTable rows) {
    model.fit(rows);
    Figure figure = model.runs().figure.get();
    return ((Figure.Curves) (figure instanceof Figure.Noted noted ? noted.figure() : figure))
        .panels();
  }

  private static double mean(CurvePanel panel, double x) {
    return panel.band().apply(x).mean();
  }

  @Test
  void theImportantComeFirstAndAPairIsAFamily() {
    var rows = MemoryTable.of("flag", "weak", "strong", "y");
    for (int i = 0; i < 400; i++) {
      double weak = random.nextDouble();
      double strong = 2 * random.nextDouble() - 1;
      double flag = i % 2;
      rows.row(flag, weak, strong, weak + strong * (10 + 8 * flag) + 9 * flag + noise(0.3));
    }
    List<CurvePanel> panels = panels(Automatic.on("flag", "weak", "strong"), rows);
    assertThat(panels)
        .extracting(CurvePanel::xLabel)
        .containsExactly("strong", "flag", "strong", "weak");
    assertThat(panels.get(1).scale().levels()).containsExactly("0 (false)", "1 (true)");
    Figure.Detail pair = panels.get(2).detail();
    assertThat(pair.family()).isEqualTo("flag");
    assertThat(
            pair.strands().stream()
                .mapToDouble(s -> s.mean().applyAsDouble(0.5) - s.mean().applyAsDouble(-0.5))
                .toArray())
        .containsExactly(new double[] {10, 18}, within(0.4));
  }

  @Test
  void skewedDosesGetLogarithmicAxesAndNoCurveBelowZero() {
    var rows = MemoryTable.of("x", "y");
    for (int i = 0; i < 200; i++) {
      double dose = i < 10 ? 0 : Math.exp(noise(2));
      rows.row(dose, (1 + dose) * Math.exp(noise(0.2)));
    }
    CurvePanel panel = panels(Automatic.on("x"), rows).get(0);
    assertThat(panel.detail().x().logarithmic()).isTrue();
    assertThat(panel.detail().y().logarithmic()).isTrue();
    assertThat(panel.detail().stops().get(0)).isCloseTo(0, within(1e-12));
    assertThat(panel.points()).hasSize(200).allMatch(point -> panel.y().contains(point.y()));
  }

  @Test
  void aSeriesShowsItsTrendWithoutItsSeasonAndItsSeasonWithoutItsTrend() {
    var rows = MemoryTable.of("day:DATE", "y");
    LocalDate monday = LocalDate.of(2025, 1, 6);
    for (int i = 0; i < 140; i++) {
      rows.row(monday.plusDays(i), i - 70 + (i % 7 == 5 ? 21 : 0) + noise(1));
    }
    List<CurvePanel> panels = panels(Automatic.on("day").with("week"), rows);
    assertThat(panels)
        .extracting(CurvePanel::xLabel)
        .containsExactly("day (trend)", "day (weekday)");
    for (int day = 70; day < 77; day++) {
      assertThat(mean(panels.get(0), (double) monday.plusDays(day).toEpochDay()))
          .isCloseTo(day - 70 + 3, within(1.0));
    }
    CurvePanel week = panels.get(1);
    assertThat(week.scale().levels().get(5)).isEqualTo("Sat");
    assertThat(mean(week, 5) - mean(week, 0)).isCloseTo(21, within(1.0));
    assertThat(mean(week, 6) - mean(week, 0)).isCloseTo(0, within(1.0));
  }

  @Test
  void outcomesAreProbabilitiesWithTheirObservedSharesInBins() {
    var rows = MemoryTable.of("x", "y");
    for (int x = 0; x < 5; x++) {
      for (int i = 0; i < 50; i++) {
        rows.row((double) x, i < 5 + 10 * x ? 1.0 : 0.0);
      }
    }
    CurvePanel panel = panels(Automatic.on("x"), rows).get(0);
    assertThat(panel.yLabel()).isEqualTo("probability of y");
    assertThat(panel.points().stream().mapToDouble(Figure.Point::y).toArray())
        .containsExactly(new double[] {0.1, 0.3, 0.5, 0.7, 0.9}, within(1e-12));
    assertThat(mean(panel, 2)).isCloseTo(0.5, within(0.05));
  }

  private double noise(double sd) {
    return sd * random.nextGaussian();
  }
}

package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** What a scheduled workflow meets from one night to the next. */
public final class NightsCheck {
  @Rule public final Canvas canvas = new Canvas();

  private Placed counts(Placed data, Placed previous) throws Exception {
    return canvas
        .add(OurNode.COUNTS, data, previous)
        .set("countColumn", "y")
        .set("exposureColumn", "w")
        .set("groupColumns", new String[] {"site"});
  }

  private static double rows(Placed learner) {
    return ((DoubleValue) learner.run().column(0, "Rows").get(0)).getDoubleValue();
  }

  @Test
  public void aBatchThatComesAgainCountsOnlyOnRequest() throws Exception {
    Placed data = Sample.clean(60).placeOn(canvas);
    Placed first = counts(data, null);
    Placed skipping = counts(data, first).set("onRepeat", "SKIP");
    Placed accepting = counts(data, first).set("onRepeat", "ACCEPT");
    Outcome.of(counts(data, first)).failed("already counted these very rows");
    assertThat(rows(skipping)).isEqualTo(30);
    assertThat(rows(accepting)).isEqualTo(60);
  }

  @Test
  public void aPosteriorWithUpperCasedColumnsPredictsAndContinues() throws Exception {
    Placed data = Sample.clean(60).placeOn(canvas);
    Placed first = counts(data, null).run();
    Map<String, Sample.Cells> columns = new LinkedHashMap<>();
    Sample.of(first, 0)
        .columns()
        .forEach(
            (name, cells) -> {
              String upper = name.toUpperCase(Locale.ROOT);
              DataColumnSpecCreator spec = new DataColumnSpecCreator(upper, cells.spec().getType());
              columns.put(upper, new Sample.Cells(spec.createSpec(), cells.values()));
            });
    Placed stored = new Sample(columns).placeOn(canvas);
    assertThat(canvas.add(OurNode.PREDICTOR, stored, data).run().column(0, "Prediction"))
        .isEqualTo(canvas.add(OurNode.PREDICTOR, first, data).run().column(0, "Prediction"));
    assertThat(rows(counts(Sample.clean(20).placeOn(canvas), stored))).isEqualTo(40);
  }

  @Test
  public void rateRegressionFillsTheDaysOfTimesInText() throws Exception {
    LocalDate start = LocalDate.of(2026, 3, 1);
    Placed log =
        new Sample(Map.of())
            .with(
                "at",
                StringCell.TYPE,
                20,
                row -> new StringCell(start.plusDays(3L * row) + " 14:30:00+00"))
            .with("n", IntCell.TYPE, 20, row -> new IntCell(1 + row % 2))
            .placeOn(canvas);
    Placed filling = rates(log).set("fillDays", true);
    assertThat(rates(log).run().message()).contains("have gaps");
    assertThat(rows(filling)).isEqualTo(58);
  }

  private Placed rates(Placed log) throws Exception {
    return canvas
        .add(OurNode.RATE_REGRESSION, log)
        .set("countColumn", "n")
        .set("predictorColumns", new String[] {"at"})
        .set("timeColumn", "at");
  }
}

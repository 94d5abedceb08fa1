package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.OurNode.COUNTS;
import static org.bayesnodes.checks.nodes.OurNode.GRID;
import static org.bayesnodes.checks.nodes.OurNode.PREDICTOR;
import static org.bayesnodes.checks.nodes.OurNode.REGRESSION;

import java.awt.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.Period;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.property.ColorAttr;
import org.knime.core.data.property.ColorHandler;
import org.knime.core.data.property.ColorModelNominal;
import org.knime.core.data.time.duration.DurationCellFactory;
import org.knime.core.data.time.localtime.LocalTimeCellFactory;
import org.knime.core.data.time.period.PeriodCellFactory;

/** What KNIME knows of a column beyond its values: its type, colours, domain and properties. */
public final class ColumnsCheck {
  private static final String[] SITE = {"site"};
  private static final DataCell HOUR = DurationCellFactory.create(Duration.ofHours(1));

  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void groupColumnsKeepTheirColoursInEveryTable() throws Exception {
    DataColumnSpecCreator site = new DataColumnSpecCreator("site", StringCell.TYPE);
    ColorHandler colours =
        new ColorHandler(
            new ColorModelNominal(
                Map.of(new StringCell("a"), ColorAttr.getInstance(Color.RED)), new ColorAttr[0]));
    site.setColorHandler(colours);
    Placed data = Sample.clean(Sample.ROWS).with(site.createSpec()).placeOn(canvas);
    Placed curves = Subject.CURVES.placeOn(canvas, data);
    Placed grid = canvas.add(GRID, curves);
    for (int executed = 0; executed < 2; executed++) {
      for (Placed node : List.of(curves, grid)) {
        for (int port = 0; port < 2; port++) {
          assertThat(node.spec(port).getColumnSpec("site").getColorHandler()).isEqualTo(colours);
        }
      }
      grid.run();
    }
  }

  @Test
  public void durationsPeriodsAndLocalTimesStayWhatTheyAre() throws Exception {
    for (DataCell key :
        List.of(
            DurationCellFactory.create(Duration.ofHours(-30).plusNanos(1)),
            PeriodCellFactory.create(Period.of(0, 14, -3)),
            LocalTimeCellFactory.create(LocalTime.of(6, 0)))) {
      Placed data = groupedBy(key);
      Placed posterior = canvas.add(COUNTS, data).set("groupColumns", SITE);
      Placed grid = canvas.add(GRID, posterior);
      Placed predictions = canvas.add(PREDICTOR, posterior, data).run();
      assertThat(posterior.column(0, "site")).containsExactly(key);
      assertThat(grid.column(1, "site")).containsExactly(key);
      assertThat(predictions.column(0, "Prediction")).noneMatch(DataCell::isMissing);
    }
  }

  /** Version 1.0 wrote durations as strings, and so does a CSV file. */
  @Test
  public void aHistoryWithDurationsAsTextContinues() throws Exception {
    Placed history = canvas.add(COUNTS, groupedBy(new StringCell("PT1H")));
    Placed other = canvas.add(COUNTS, groupedBy(new StringCell("an hour")));
    Placed next = canvas.add(COUNTS, groupedBy(HOUR), history);
    Placed refused = canvas.add(COUNTS, groupedBy(HOUR), other);
    for (Placed node : List.of(history, other, next, refused)) {
      node.set("groupColumns", SITE).set("onRepeat", "ACCEPT");
    }
    assertThat(next.run().column(0, "site")).containsExactly(HOUR);
    assertThat(refused.message()).contains("'site' holds the text 'an hour'", "Duration");
  }

  @Test
  public void aRefusedColumnIsNamedWithItsType() throws Exception {
    assertThat(canvas.add(COUNTS, canvas.sample()).set("groupColumns", "tags").message())
        .containsPattern("'tags' holds values of the type '.*List");
    assertThat(canvas.add(COUNTS, groupedBy(HOUR)).set("countColumn", "site").message())
        .containsPattern("'site' holds values of the type '.*Duration");
  }

  @Test
  public void storedTextStaysOutOfTheDomainsAndOfTheSavedSpecs() throws Exception {
    int groups = 50;
    int rows = 20 * groups;
    Placed data =
        Sample.clean(rows)
            .with("site", StringCell.TYPE, rows, row -> new StringCell("site " + row / 20))
            .placeOn(canvas);
    Placed node = Subject.CURVES.placeOn(canvas, data).set("curve/keepRows", "ALWAYS").run();
    DataTableSpec spec = node.spec(0);
    assertThat(spec.stream().filter(c -> c.getDomain().hasValues()).map(DataColumnSpec::getName))
        .contains("site")
        .doesNotContain("State", "Kept Rows", "Model");
    assertThat(spec.getColumnSpec("site").getDomain().getValues()).hasSize(groups);
    assertThat(spec.getColumnSpec("Noise SD").getDomain().hasBounds()).isTrue();

    Path folder =
        canvas.save().resolve(node.container().getNodeContainerDirectory().getFile().getName());
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(file -> file.endsWith("spec.xml")))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file.toFile().length()).isLessThan(60_000));
    }
  }

  @Test
  public void aPosteriorIsKnownExactlyBeforeItHasRows() throws Exception {
    Placed learner = Subject.CURVES.placeOn(canvas, Sample.clean(Sample.ROWS).placeOn(canvas));
    Placed withoutX = Sample.clean(Sample.ROWS).without("x").placeOn(canvas);
    assertThat(canvas.add(PREDICTOR, learner, withoutX).message())
        .contains("'x' is not in the table");

    // By its place alone, the joined column would pass for a group column.
    Sample joined =
        Sample.of(learner.run(), 0).reversed().with("note", DoubleCell.TYPE, 2, DoubleCell::new);
    Placed grid = canvas.add(GRID, joined.placeOn(canvas));
    assertThat(grid.spec(0).getColumnNames()).contains("site").doesNotContain("note");
    Outcome.of(grid).succeeded("");
  }

  @Test
  public void gridListsThePredictorsWhereverTheyCanBeKnown() throws Exception {
    String setting = "regression/predictor";
    Placed learner =
        canvas
            .add(REGRESSION, canvas.sample())
            .set("predictorColumns", new String[] {"x", "claims"});
    assertThat(new Dialog(canvas.add(GRID, learner)).choices(setting))
        .containsExactly("<date>", "<automatic>", "x", "claims");

    // A reader of CSV files gives the cells, but not the column's properties.
    DataColumnSpec bare = new DataColumnSpecCreator("Model", StringCell.TYPE).createSpec();
    Placed grid = canvas.add(GRID, Sample.of(learner.run(), 0).with(bare).placeOn(canvas));
    assertThat(new Dialog(grid).choices(setting)).containsExactly("<date>", "<automatic>");
    new Dialog(grid).set(setting, "claims").apply();
    assertThat(new Dialog(grid).choices(setting))
        .containsExactly("<date>", "<automatic>", "claims");
    assertThat(new Dialog(grid.run()).choices(setting))
        .containsExactly("<date>", "<automatic>", "x", "claims");

    assertThat(new Dialog(canvas.add(GRID)).choices(setting))
        .containsExactly("<date>", "<automatic>");
    assertThat(new Dialog(canvas.add(GRID, canvas.sample().run())).choices(setting))
        .containsExactly("<date>", "<automatic>");
  }

  private Placed groupedBy(DataCell key) {
    return Sample.clean(Sample.ROWS)
        .without("time", "x", "w")
        .with("site", key.getType(), Sample.ROWS, row -> key)
        .placeOn(canvas);
  }
}

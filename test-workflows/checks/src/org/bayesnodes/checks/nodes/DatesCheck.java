package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.grid.PredictiveGrid;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.data.DataCell;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.image.png.PNGImageValue;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.localdatetime.LocalDateTimeCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;
import org.knime.core.node.port.image.ImagePortObject;

/** KNIME's own types of dates serve as a predictor, with the very results that core gives. */
@RunWith(Parameterized.class)
public final class DatesCheck {
  private static final LocalDateTime START = LocalDateTime.parse("2025-01-06T00:00");
  private static final int ROWS = 280;
  private static final int LATER_ROWS = 28;

  private final List<String> warnings = new ArrayList<>();
  private final Monitor monitor =
      new Monitor() {
        @Override
        public void warn(String message) {
          warnings.add(message);
        }

        @Override
        public void progress(String step, double fraction) {}
      };

  @Rule public final Canvas canvas = new Canvas();

  @Parameter(0)
  public ColumnType type;

  @Parameter(1)
  public OurNode node;

  private CoreTable history;
  private CoreTable posterior;
  private Placed data;
  private Placed learner;

  @Parameters(name = "{0} in {1}")
  public static Object[][] cases() {
    return new Object[][] {
      {ColumnType.DATE, OurNode.REGRESSION},
      {ColumnType.DATE_TIME, OurNode.REGRESSION},
      {ColumnType.ZONED_DATE_TIME, OurNode.REGRESSION},
      {ColumnType.DATE, OurNode.RATE_REGRESSION},
      {ColumnType.DATE_TIME, OurNode.RATE_REGRESSION}
    };
  }

  /** The regression proposes just these columns, and the rate regression the price too. */
  @Before
  public void learn() throws Exception {
    String season = type == ColumnType.DATE ? "week" : "day";
    history = rows(0, ROWS);
    data = place(history);
    learner = canvas.add(node, data).set("seasons", season);

    Variables variables = new Variables(predictors(), "y", null);
    Learner<?> model =
        node == OurNode.REGRESSION
            ? Polynomial.learner(RegressionSettings.of(variables, Seasons.parse(season)))
            : RateRegression.learner(new CurveSettings(variables, Seasons.parse(season)));
    LearnOperation operation =
        new LearnOperation(model, LearnerSettings.DEFAULT, history.schema(), null);
    posterior = new CoreTable(operation.posteriorSchema());
    operation.run(history, null, posterior, monitor);
    assertThat(warnings).isEmpty();
  }

  @Test
  public void isProposedAndLearned() throws Exception {
    assertThat(learner.storedSettings().getStringArray("predictorColumns"))
        .containsExactlyElementsOf(predictors());
    assertSame(learner, 0, posterior);
  }

  @Test
  public void predictsTheSeasonOfLaterRows() throws Exception {
    CoreTable later = rows(ROWS, ROWS + LATER_ROWS);
    Placed placed = canvas.add(OurNode.PREDICTOR, learner, place(later));
    Predictor predictor =
        new Predictor(PredictorSettings.DEFAULT, PosteriorLayout.read(posterior), later.schema());
    CoreTable predictions = new CoreTable(predictor.appendedSchema());
    predictor.run(posterior, later, predictions, monitor);

    assertSame(placed, 0, predictions);
    for (int row = 0; row < LATER_ROWS; row++) {
      assertThat((Double) predictions.column("Prediction").get(row))
          .isCloseTo(mean(ROWS + row), within(8.0));
    }
  }

  @Test
  public void isTabulatedAndDrawn() throws Exception {
    Placed placed = canvas.add(OurNode.GRID, learner, data);
    PredictiveGrid operation =
        new PredictiveGrid(GridSettings.DEFAULT, PosteriorLayout.read(posterior), history.schema());
    CoreTable grid = new CoreTable(operation.gridSchema());
    CoreTable bands = new CoreTable(operation.bandSchema());
    Supplier<Figure> figure = operation.run(posterior, history, grid, bands, monitor);

    assertSame(placed, 0, grid);
    assertSame(placed, 1, bands);
    assertThat(placed.column(1, "X Label").get(0).toString()).startsWith("2025-01-06");
    assertThat(placed.column(1, "when").get(0))
        .isEqualTo(cell(type == ColumnType.DATE ? START.toLocalDate() : START));
    PNGImageValue picture = (PNGImageValue) ((ImagePortObject) placed.output(2)).toDataCell();
    assertThat(picture.getImageContent().getByteArray())
        .isEqualTo(Pictures.draw(figure, PictureSettings.DEFAULT, monitor).orElseThrow());
  }

  private List<String> predictors() {
    return node == OurNode.REGRESSION ? List.of("when") : List.of("when", "price");
  }

  /** A season of seven rows, which swings by far more than a prediction may miss. */
  private static double mean(int row) {
    return 100 + 40 * Math.sin(2 * Math.PI * row / 7);
  }

  /** Simulated rows. A number comes first, and nothing but its type marks the date. */
  private CoreTable rows(int from, int to) {
    SplittableRandom random = new SplittableRandom(from);
    return new CoreTable(
        new Schema(
            List.of(
                new Column("price", ColumnType.DOUBLE),
                new Column("when", type),
                new Column("y", ColumnType.DOUBLE))),
        IntStream.range(from, to)
            .mapToObj(
                row ->
                    List.of(
                        random.nextDouble(),
                        time(row),
                        Math.rint(mean(row) + 10 * random.nextGaussian())))
            .toList());
  }

  /** One row a day, or seven. Every second time with a zone is spelled in another one. */
  private Object time(int row) {
    LocalDateTime time = START.plusSeconds(row * 86_400L / 7);
    return switch (type) {
      case DATE -> START.toLocalDate().plusDays(row);
      case DATE_TIME -> time;
      default -> time.atZone(ZoneOffset.UTC).withZoneSameInstant(ZoneOffset.ofHours(9 * (row % 2)));
    };
  }

  private Placed place(CoreTable table) {
    Sample sample = new Sample(Map.of());
    for (String name : table.schema().names()) {
      List<DataCell> cells = table.column(name).stream().map(DatesCheck::cell).toList();
      sample = sample.with(name, cells.get(0).getType(), cells.size(), cells::get);
    }
    return sample.placeOn(canvas);
  }

  private static DataCell cell(Object value) {
    if (value instanceof LocalDate date) {
      return LocalDateCellFactory.create(date);
    }
    if (value instanceof LocalDateTime time) {
      return LocalDateTimeCellFactory.create(time);
    }
    return value instanceof ZonedDateTime time
        ? ZonedDateTimeCellFactory.create(time)
        : new DoubleCell((Double) value);
  }

  /** Core has NaN for a missing number, and null for any other missing value. */
  private void assertSame(Placed placed, int port, CoreTable expected) {
    assertThat(placed.run().message()).isEqualTo(String.join("\n", warnings));
    assertThat(expected.rows()).isNotEmpty();
    for (String name : expected.schema().names()) {
      List<Object> found = new ArrayList<>();
      for (DataCell cell : placed.column(port, name)) {
        found.add(
            cell.isMissing()
                ? null
                : cell instanceof DoubleValue number ? number.getDoubleValue() : cell.toString());
      }
      List<Object> wanted = new ArrayList<>(expected.column(name));
      wanted.replaceAll(value -> value instanceof Double number && number.isNaN() ? null : value);
      assertThat(found).as(name).isEqualTo(wanted);
    }
  }
}

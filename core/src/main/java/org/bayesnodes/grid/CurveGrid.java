package org.bayesnodes.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.distribution.HalfWidths;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.GroupColumns;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.Sample;
import org.bayesnodes.regression.Curve;
import org.bayesnodes.regression.CurvePosterior;
import org.bayesnodes.regression.Model;
import org.bayesnodes.regression.Section;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** A regression's predictive density on a grid of x and y, and its bands. */
final class CurveGrid implements Tabulation {
  private final GridSettings settings;
  private final GroupColumns groupColumns;
  private final Schema grid;
  private final Schema bands;
  private final HalfWidths halfWidths;

  CurveGrid(GridSettings settings, Schema posterior, @Nullable Schema observations) {
    this.settings = settings;
    Tabulation.requireRows((double) settings.xSteps() * settings.ySteps());
    groupColumns = CurvePosterior.groupColumns(posterior, observations);
    grid = groupColumns.before(Column.doubles("X", "Y", "Density"));
    bands =
        groupColumns.before(
            Column.doubles(
                "X",
                "Prediction",
                "Prediction SD",
                "Lower",
                "Upper",
                "Curve Lower",
                "Curve Upper"));
    halfWidths = new HalfWidths(settings.level());
  }

  @Override
  public Schema gridSchema() {
    return grid;
  }

  @Override
  public Schema bandSchema() {
    return bands;
  }

  @Override
  public Supplier<Figure> run(
      Table table, @Nullable Table observations, Sink gridSink, Sink bandSink, Monitor monitor) {
    CurvePosterior posterior = new CurvePosterior(table, groupColumns, monitor);
    Model model = posterior.model();
    if (model == null) {
      return PredictiveGrid.nothing(monitor);
    }
    Groups groups = posterior.groups();
    posterior.findings().report(monitor);
    int[] estimated =
        IntStream.range(0, groups.size()).filter(g -> posterior.of(g) != null).toArray();
    Tabulation.requireRows((double) estimated.length * settings.xSteps() * settings.ySteps());
    double typical = Objects.requireNonNull(posterior.of(estimated[0])).meanWeight();
    if (settings.weight() == 1 && !(typical > 0.2 && typical < 5)) {
      monitor.warn(
          "The grid is for a new observation of weight 1, while the fitted rows have a mean weight of %s. Set that as the weight to see a typical one."
              .formatted(Words.rounded(typical)));
    }
    int predictor = varying(model);
    IntFunction<Section> sections =
        group -> {
          Curve curve = Objects.requireNonNull(posterior.of(group));
          return new Section(
              model, curve, predictor, settings.weight(), halfWidths.of(curve.noise()));
        };
    int[] measured =
        observations == null ? new int[0] : model.measuredColumns(observations.schema());
    Sample sample =
        Sample.of(
            observations,
            measured,
            Collections.nCopies(measured.length, Quantity.MEASUREMENT),
            groups,
            monitor);

    int columnsAtOnce = Math.max(1, PIECE_ROWS / settings.ySteps());
    try (Pipeline<Piece> pipeline = new Pipeline<>(piece -> piece.writeTo(gridSink, bandSink))) {
      for (int done = 0; done < estimated.length; done++) {
        int group = estimated[done];
        Section section = sections.apply(group);
        Range x = Objects.requireNonNullElseGet(settings.x(), section::defaultX);
        Range y = Objects.requireNonNullElseGet(settings.y(), () -> section.defaultY(x));
        for (int start = 0; start < settings.xSteps(); start += columnsAtOnce) {
          monitor.progress(
              "Writing the grid", (done + (double) start / settings.xSteps()) / estimated.length);
          double[] at =
              IntStream.range(start, Math.min(settings.xSteps(), start + columnsAtOnce))
                  .mapToDouble(i -> x.point(i, settings.xSteps()))
                  .toArray();
          pipeline.submit(() -> piece(groups, group, section, at, y));
        }
      }
      pipeline.finish();
    }
    return () ->
        new Figure.Densities(
            Arrays.stream(estimated)
                .limit(Figure.PANEL_LIMIT)
                .mapToObj(
                    g ->
                        sections
                            .apply(g)
                            .panel(groups.title(g), settings.x(), settings.y(), sample.rows(g)))
                .toList(),
            estimated.length,
            settings.level());
  }

  private int varying(Model model) {
    int index = settings.predictor() == null ? 0 : model.predictors().indexOf(settings.predictor());
    if (index < 0) {
      throw new InputException(
          "The predictor '%s' is not in the posterior. Its predictors are: %s."
              .formatted(settings.predictor(), Words.names(model.predictors())));
    }
    return index;
  }

  private Piece piece(Groups groups, int group, Section section, double[] at, Range y) {
    Piece piece =
        new Piece(
            new BlockBuilder(grid, at.length * settings.ySteps()),
            new BlockBuilder(bands, at.length));
    StudentT noise = section.noise();
    List<Figure.Band> computed = section.bands(at);
    for (int i = 0; i < at.length; i++) {
      Figure.Band band = computed.get(i);
      groups
          .start(piece.bands(), group)
          .number(at[i])
          .number(band.mean())
          .number(band.scale() * noise.sd());
      piece
          .bands()
          .number(band.lower())
          .number(band.upper())
          .number(band.curveLower())
          .number(band.curveUpper());
      for (int k = 0; k < settings.ySteps(); k++) {
        double value = y.point(k, settings.ySteps());
        double density = noise.density((value - band.mean()) / band.scale()) / band.scale();
        groups.start(piece.grid(), group).number(at[i]).number(value).number(density);
      }
    }
    return piece;
  }
}

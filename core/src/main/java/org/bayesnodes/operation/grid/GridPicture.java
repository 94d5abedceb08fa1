package org.bayesnodes.operation.grid;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ModelSlots;
import org.bayesnodes.data.group.PredictorColumns;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.group.Sample;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.Proposals;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** The grid's picture, with any observations drawn on top. */
final class GridPicture {
  private final GridSettings settings;
  private final Traits traits;
  private final Variables shown;
  private final PredictorColumns predictors;
  private final ResponseColumn response;
  private final int size;

  /** Checks the settings against the observations' columns. */
  GridPicture(GridSettings settings, PosteriorLayout layout, @Nullable Schema observations) {
    this.settings = settings;
    traits = layout.kind().traits();
    Variables learned = layout.variables();
    shown = observations != null && traits.isDiscrete() ? counted(learned, observations) : learned;
    predictors =
        observations == null ? PredictorColumns.NONE : PredictorColumns.of(observations, shown);
    response =
        observations == null
            ? ResponseColumn.NONE
            : ResponseColumn.of(
                observations,
                traits.response().role(),
                shown.response(),
                traits,
                shown.size() != null,
                layout.success());
    size =
        observations == null || !traits.isDiscrete()
            ? -1
            : observations.numbers(traits.size().key(), shown.size());
    if (observations != null) {
      Roles.requireOwnResponse(observations, traits, shown, layout.groupNames());
    }
  }

  /**
   * The chosen columns of counts and sizes, or else those that the posterior was learned from. A
   * curve's count is never guessed, since the guess might be one of its predictors.
   */
  private Variables counted(Variables learned, Schema observations) {
    String count =
        Optional.ofNullable(settings.count())
            .or(
                () ->
                    Optional.ofNullable(learned.response())
                        .filter(name -> traits.hasPredictors() || observations.has(name)))
            .or(() -> Proposals.count(observations))
            .orElseThrow(
                () ->
                    new InputException(
                        "The observations have no column of numbers to draw as counts."));
    String exposure =
        Optional.ofNullable(settings.exposure())
            .or(() -> Optional.ofNullable(learned.size()).filter(observations::has))
            .orElse(null);
    return new Variables(learned.predictors(), count, exposure, learned.kinds(), learned.clocks());
  }

  /** Reads the observations, and supplies the picture. {@code predictor} is the one that varies. */
  Supplier<Figure> prepare(
      List<GridPlan> plans,
      int predictor,
      @Nullable Table observations,
      Groups groups,
      Monitor monitor) {
    List<GridPlan> first = plans.stream().limit(Figure.PANEL_LIMIT).toList();
    Map<Integer, Double> starts = new HashMap<>();
    if (settings.ahead() > 0) {
      first.forEach(plan -> starts.put(plan.group(), ForecastPanel.past(plan)[0]));
    }
    BitSet takingGaps = new BitSet();
    plans.stream()
        .filter(plan -> plan.slice() instanceof CurveSlice slice && slice.takesGaps())
        .forEach(plan -> takingGaps.set(plan.group()));
    Sample sample =
        observations == null
            ? Sample.NONE
            : Sample.read(
                observations,
                groups,
                screen -> slots(screen, predictor),
                takingGaps::get,
                (group, rows, row) ->
                    !starts.containsKey(group)
                        || rows.predictors()[predictor][row] >= starts.get(group),
                monitor);

    int total = plans.size();
    if (settings.ahead() > 0) {
      return () ->
          new Figure.Forecasts(
              first.stream().map(plan -> forecast(plan, predictor, groups, sample)).toList(),
              total,
              settings.level());
    }
    if (traits.isDiscrete()) {
      return () ->
          new Figure.Counts(
              first.stream().map(plan -> counts(plan, predictor, groups, sample)).toList(),
              total,
              settings.level());
    }
    return () ->
        new Figure.Densities(
            first.stream().map(plan -> densities(plan, groups, sample)).toList(),
            total,
            settings.level());
  }

  /** A row that lacks the predictor on the axis has no place in the picture. */
  private ModelSlots slots(MissingValueScreen screen, int predictor) {
    ModelSlots slots = ModelSlots.need(screen, traits, predictors, response, size);
    if (predictor >= 0) {
      screen.insistOn(slots.predictor(predictor));
    }
    return slots;
  }

  private Figure.CurvePanel forecast(GridPlan plan, int predictor, Groups groups, Sample sample) {
    String label = traits.isDiscrete() ? countLabel(plan) : String.valueOf(shown.response());
    return ForecastPanel.of(
        groups.heading(plan.group()),
        shown.predictors().get(predictor),
        label + (shown.predictors().size() > 1 ? " (others at typical values)" : ""),
        plan,
        settings.y(),
        sample.rows(plan.group()));
  }

  private Figure.CurvePanel densities(GridPlan plan, Groups groups, Sample sample) {
    if (!traits.hasPredictors()) {
      Range x = plan.x();
      Range weights = x.width() > 0 ? x : new Range(x.from() / 2, 2 * x.from());
      return new Figure.CurvePanel(
          groups.heading(plan.group()),
          Objects.requireNonNullElse(shown.size(), traits.size().title()),
          Objects.requireNonNull(shown.response()),
          weights,
          plan.values().range(),
          weights,
          at -> plan.slice().bands(at).get(0),
          shown.size() == null ? plan.slice().points(sample.rows(plan.group())) : List.of(),
          plan.scale());
    }
    return ((CurveSlice) plan.slice())
        .panel(groups.heading(plan.group()), settings.x(), settings.y(), sample.rows(plan.group()));
  }

  /** A curve's counts are those of one exposure, which no axis shows. */
  private String countLabel(GridPlan plan) {
    String count = Objects.requireNonNullElse(shown.response(), "Count");
    return plan.slice() instanceof CurveSlice curve && curve.size() != 1
        ? "%s per %s %s"
            .formatted(
                count,
                Words.rounded(curve.size()),
                Objects.requireNonNullElse(shown.size(), traits.size().key()))
        : count;
  }

  private Figure.CountPanel counts(GridPlan plan, int predictor, Groups groups, Sample sample) {
    List<Figure.Point> points =
        plan.slice().points(sample.rows(plan.group())).stream()
            .filter(point -> plan.x().contains(point.x()))
            .toList();
    Range counts = plan.values().range();
    for (int i = 0; settings.y() == null && i < points.size(); i++) {
      counts = counts.union(new Range(Math.floor(points.get(i).y()), Math.ceil(points.get(i).y())));
    }
    return new Figure.CountPanel(
        groups.heading(plan.group()),
        traits.hasPredictors()
            ? shown.predictors().get(predictor)
            : Objects.requireNonNullElse(shown.size(), traits.size().title()),
        countLabel(plan),
        plan.x(),
        counts,
        plan.slice()::forecast,
        points,
        plan.scale(),
        plan.slice() instanceof CurveSlice curve ? curve.observed() : null);
  }
}

package org.bayesnodes.operation.grid;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Series;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.operation.predict.SizeSlice;
import org.bayesnodes.operation.predict.Slice;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** Chooses each group's axes, and refuses a grid that is too large before any of it is written. */
final class GridPlanner {
  private static final Range UNIT_SIZE = new Range(1, 1);

  private final GridSettings settings;
  private final PosteriorLayout layout;
  private final Traits traits;
  private final @Nullable CountAxis givenCounts;

  /** Checks the settings against the kind of posterior. */
  GridPlanner(GridSettings settings, PosteriorLayout layout) {
    this.settings = settings;
    this.layout = layout;
    traits = layout.kind().traits();
    if (!traits.hasPredictors()) {
      if (settings.ahead() > 0) {
        throw new InputException(
            "Only a regression along a date has next steps, and this posterior has no predictors. Forecast no steps ahead.");
      }
      if (settings.xDates()) {
        throw new InputException(
            "The %s range must be of numbers, and is of dates.".formatted(traits.size().key()));
      }
      Require.notNegative("start of the " + traits.size().key() + " range", sizes().from());
      if (!traits.isDiscrete() && sizes().from() == 0) {
        throw new InputException(
            "For means, the range of x is one of weights, so it must start above 0.");
      }
    }
    if (!traits.isDiscrete()) {
      requireRows(
          (double) (settings.ahead() > 0 ? settings.ahead() : settings.xSteps())
              * settings.ySteps());
    }
    givenCounts = traits.isDiscrete() && settings.y() != null ? CountAxis.of(settings.y()) : null;
  }

  private Range sizes() {
    boolean weighted = !traits.isDiscrete() && settings.weight() != GridSettings.MEAN_WEIGHT;
    return Objects.requireNonNullElse(
        settings.x(), weighted ? new Range(settings.weight(), settings.weight()) : UNIT_SIZE);
  }

  /** No more points than the range has whole numbers. */
  private int wholeSteps(Range x) {
    return (int) Math.min(settings.xSteps(), Math.floor(x.width()) + 1);
  }

  private static boolean hasWholeEnds(Range range) {
    return range.from() == Math.rint(range.from()) && range.to() == Math.rint(range.to());
  }

  /** The position of the predictor that varies. */
  int predictor() {
    List<String> predictors = layout.variables().predictors();
    int first =
        IntStream.range(0, predictors.size())
            .filter(j -> settings.ahead() > 0 && layout.variables().kind(j) == PredictorKind.DATE)
            .findFirst()
            .orElse(0);
    int index = settings.predictor() == null ? first : predictors.indexOf(settings.predictor());
    if (index < 0) {
      throw new InputException(
          "The predictor '%s' is not in the posterior. Its predictors are: %s."
              .formatted(settings.predictor(), Words.names(predictors)));
    }
    return index;
  }

  /** A plan for each group that has an estimate. */
  List<GridPlan> plan(Posterior posterior, Monitor monitor) {
    List<GridPlan> plans = new ArrayList<>();
    int groups = posterior.groups().size();
    double rows = 0;
    double weight =
        settings.weight() == GridSettings.MEAN_WEIGHT && traits.isDiscrete()
            ? commonExposure(posterior)
            : settings.weight();
    checkRange(posterior, monitor);
    monitor.expectShortStep();
    for (int group = 0; group < groups; group++) {
      if (group % 64 == 0) {
        monitor.progress("Planning the grid", (double) group / groups);
      }
      Fit fit = posterior.of(group);
      if (fit == null) {
        continue;
      }
      if (settings.ahead() > 0 && ((CurveFit) fit).series(predictor()) == null) {
        posterior.warnings().remark(group, "the rows are no series, so it has no next steps.");
        continue;
      }
      GridPlan plan = plan(group, fit, weight);
      rows += (double) plan.steps() * plan.values().size();
      requireRows(rows);
      if (plan.values() instanceof CountAxis counts && counts.stride() > 1) {
        posterior
            .warnings()
            .remark(
                group,
                "the range holds more than %s, so the grid lists evenly spaced ones, and their probabilities do not add up to 1."
                    .formatted(Words.count(CountAxis.FULL_LIMIT, "count")));
      }
      plans.add(plan);
    }
    if (settings.ahead() > 0 && plans.isEmpty() && curves(posterior).findAny().isPresent()) {
      throw new InputException(
          "The posterior is no series along '%s', so it has no next steps. Choose its date as the predictor, learn it again with the automatic shape from two dates or more, or give a range of x."
              .formatted(layout.variables().predictors().get(predictor())));
    }
    return plans;
  }

  /** Holds a given range of a predictor against all that the groups have seen of it. */
  private void checkRange(Posterior posterior, Monitor monitor) {
    Range x = settings.x();
    if (x == null || !traits.hasPredictors()) {
      return;
    }
    int j = predictor();
    Variables variables = layout.variables();
    curves(posterior)
        .map(curve -> curve.observed(j))
        .reduce(Range::union)
        .ifPresent(
            observed ->
                new XRange(x, settings.xDates())
                    .check(variables.predictors().get(j), variables.kind(j), observed, monitor));
  }

  private static Stream<CurveFit> curves(Posterior posterior) {
    return IntStream.range(0, posterior.groups().size())
        .mapToObj(posterior::of)
        .filter(CurveFit.class::isInstance)
        .map(CurveFit.class::cast);
  }

  /**
   * An exposure scales the counts, so curves compare only at the same one. It is the mean of the
   * groups' own, rounded as the picture's label is.
   */
  private static double commonExposure(Posterior posterior) {
    double mean = curves(posterior).mapToDouble(CurveFit::typicalSize).average().orElse(1);
    return new BigDecimal(mean).round(new MathContext(3)).doubleValue();
  }

  private GridPlan plan(int group, Fit fit, double weight) {
    if (fit instanceof ParameterFit parameter) {
      SizeSlice slice = new SizeSlice(parameter, settings.level());
      boolean whole = traits.hasTrials();
      int steps = whole ? wholeSteps(sizes()) : sizes().width() > 0 ? settings.xSteps() : 1;
      ValueAxis values =
          traits.isDiscrete()
              ? counts(slice, sizes(), 2)
              : new DensityAxis(
                  Objects.requireNonNullElseGet(settings.y(), () -> slice.defaultY(sizes().from())),
                  settings.ySteps());
      return new GridPlan(group, slice, sizes(), steps, whole, values);
    }
    CurveFit curve = (CurveFit) fit;
    CurveSlice slice =
        new CurveSlice(
            Objects.requireNonNull(layout.recipe()),
            curve,
            predictor(),
            weight == GridSettings.MEAN_WEIGHT ? curve.typicalSize() : weight,
            settings.level());
    Series series = settings.ahead() > 0 ? slice.series() : null;
    if (series != null) {
      return ahead(group, slice, series.next(settings.ahead()));
    }
    int levels = slice.scale().levels().size();
    Range x = Objects.requireNonNullElseGet(settings.x(), slice::defaultX);
    ValueAxis values =
        traits.isDiscrete()
            ? counts(slice, x, CurveSlice.PROBES)
            : new DensityAxis(
                Objects.requireNonNullElseGet(settings.y(), () -> slice.defaultY(x)),
                settings.ySteps());
    // What was learned from whole days says nothing of the hours between them.
    boolean days = slice.scale().dates() && hasWholeEnds(slice.observed()) && hasWholeEnds(x);
    int steps = levels > 0 ? levels : days ? wholeSteps(x) : settings.xSteps();
    return new GridPlan(group, slice, x, steps, days || levels > 0, values);
  }

  private GridPlan ahead(int group, CurveSlice slice, double[] times) {
    Range x = new Range(times[0], times[times.length - 1]);
    List<Figure.Band> bands = slice.bands(times);
    ValueAxis values =
        traits.isDiscrete()
            ? Objects.requireNonNullElseGet(
                givenCounts,
                () -> CountAxis.likely(bands.stream().map(Figure.Band::observation).toList()))
            : new DensityAxis(
                Objects.requireNonNullElseGet(settings.y(), () -> spanned(bands)),
                settings.ySteps());
    boolean whole =
        hasWholeEnds(slice.observed()) && Arrays.stream(times).allMatch(t -> t == Math.rint(t));
    return new GridPlan(
        group, slice, x, times.length, whole, values, Arrays.stream(times).boxed().toList());
  }

  /** The range of the intervals, with room for their tails. */
  private static Range spanned(List<Figure.Band> bands) {
    return CurveSlice.padded(
        bands.stream()
            .flatMap(
                band -> Stream.of(band.mean(), band.interval().lower(), band.interval().upper()))
            .filter(value -> Math.abs(value) < 1e300)
            .map(value -> new Range(value, value))
            .reduce(Range::union)
            .orElse(UNIT_SIZE),
        0.25);
  }

  private CountAxis counts(Slice slice, Range x, int probes) {
    return givenCounts != null
        ? givenCounts
        : CountAxis.likely(
            IntStream.range(0, x.width() > 0 ? probes : 1)
                .mapToObj(i -> slice.forecast(x.point(i, probes)))
                .toList());
  }

  private static void requireRows(double rows) {
    if (rows > GridSettings.ROW_LIMIT) {
      throw new InputException(
          "The grid would have %s or more, and the limit is %s. Use fewer steps, a narrower range or fewer groups."
              .formatted(
                  Words.count((long) rows, "row"), Words.count(GridSettings.ROW_LIMIT, "row")));
    }
  }
}

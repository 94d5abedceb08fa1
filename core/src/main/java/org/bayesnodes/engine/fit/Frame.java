package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Steps;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.engine.term.Warp;
import org.jspecify.annotations.Nullable;

/** A group's rows with all that follows from their predictors alone: warps, time and seasons. */
final class Frame {
  /** A number is a series' time if it takes even steps, and has one row at this share of them. */
  private static final double FILLED = 0.6;

  private static final int FEWEST_STEPS = 5;

  final Request request;
  final Observations rows;

  /** The predictors, and then any time column. */
  final List<Variable> variables = new ArrayList<>();

  final List<Marginal> spreads = new ArrayList<>();

  /** The predictors that vary, by name, so that the order in which they were given is nothing. */
  final int[] varying;

  /** The predictor that a series runs along; −1 for none. */
  final int axis;

  /** The rows that they all count for. */
  final double total;

  /** Unless {@code steps} allows it, only a date, a season or the time column makes a series. */
  Frame(Request request, Observations rows, boolean steps) {
    this.request = request;
    this.rows = rows;
    total = Arrays.stream(rows.count()).sum();
    for (double[] column : rows.x()) {
      spreads.add(new Marginal(column, rows.count()));
    }
    varying =
        IntStream.range(0, request.predictors())
            .filter(j -> request.variables().get(j).range().width() > 0)
            .boxed()
            .sorted(Comparator.comparing(j -> request.variables().get(j).name()))
            .mapToInt(j -> j)
            .toArray();
    axis = axis(steps);
    for (int j = 0; j < spreads.size(); j++) {
      Variable given = request.variables().get(j);
      Marginal spread = spreads.get(j);
      boolean straight = given.isCategory() || j == axis || j >= request.predictors();
      variables.add(
          new Variable(
              given.name(),
              given.kind(),
              given.range(),
              given.isCategory() ? spread.commonest() : spread.quantile(0.5 - 1e-8),
              given.levels(),
              given.hasGaps(),
              straight ? given.warp() : Warp.of(spread, given.range().from(), given.range().to())));
    }
  }

  /** The time column, a date or, failing those, a number in even steps. Of several, the finest. */
  private int axis(boolean steps) {
    List<Variable> given = request.variables();
    String time =
        given.size() > request.predictors() ? given.get(request.predictors()).name() : null;
    boolean seasonal = !request.seasons().isEmpty();
    List<IntPredicate> choices =
        List.of(
            j -> given.get(j).name().equals(time),
            j -> given.get(j).kind() == PredictorKind.DATE,
            j -> (steps || seasonal) && takesSteps(j),
            j -> seasonal && spreads.get(j).lattice() > 0,
            j -> seasonal);
    for (IntPredicate choice : choices) {
      Optional<Integer> found =
          Arrays.stream(varying)
              .filter(j -> !given.get(j).isCategory() && choice.test(j))
              .boxed()
              .max(Comparator.comparingInt(j -> spreads.get(j).distinct()));
      if (found.isPresent()) {
        return found.get();
      }
    }
    return -1;
  }

  private boolean takesSteps(int j) {
    Marginal spread = spreads.get(j);
    return spread.distinct() >= FEWEST_STEPS
        && Arrays.stream(rows.copies()).sum() == spread.distinct()
        && spread.lattice() * (spread.distinct() - 1) >= FILLED * (spread.max() - spread.min());
  }

  /** Whether the series is one only by its even steps, and might as well be a plain curve. */
  boolean isSeriesByStepsAlone() {
    return axis >= 0 && axis != axis(false);
  }

  boolean isDated() {
    return axis >= 0 && variables.get(axis).kind() == PredictorKind.DATE;
  }

  /** The usual distance between the series' times. */
  double step() {
    return spreads.get(axis).gap(0.5);
  }

  /**
   * The memory of the rows' times, of at most so many cells; null where there are none. Beyond that
   * many times, the older ones share cells.
   */
  @Nullable Memory memory(int mostCells) {
    int along = axis >= 0 ? axis : request.predictors();
    if (along >= spreads.size()
        || spreads.get(along).distinct() < FEWEST_STEPS
        || (axis < 0 && request.fades())) {
      return null;
    }
    double[] all = spreads.get(along).values();
    double[] times = new double[Math.min(all.length, mostCells)];
    int older = times.length / 2;
    int passed = all.length - times.length;
    Arrays.setAll(
        times, t -> all[t < older ? (int) ((long) t * (older + passed) / older) : t + passed]);
    Memory.Kind kind = axis >= 0 && request.trend() ? Memory.Kind.TREND : Memory.Kind.SWINGS;
    return new Memory(kind, new Steps(along, times), times, spreads.get(along).gap(0.5));
  }

  /** Fills one row after another. It serves one thread. */
  Points.Source source() {
    Row row = new Row(variables);
    return i -> row.set(rows.x(), i);
  }

  /** The same for the rows at these positions. */
  Points.Source source(int[] positions) {
    Points.Source all = source();
    return k -> all.row(positions[k]);
  }

  /** The positions of at most so many rows, evenly spread over their order. */
  int[] some(int most) {
    int count = Math.min(most, rows.length());
    return IntStream.range(0, count).map(k -> (int) ((k + 0.5) * rows.length() / count)).toArray();
  }
}

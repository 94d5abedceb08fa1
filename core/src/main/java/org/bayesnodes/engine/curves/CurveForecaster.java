package org.bayesnodes.engine.curves;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.sample.Layout;
import org.jspecify.annotations.Nullable;

/**
 * Gives the fits that a posterior's State holds. Only a group with several rows needs its Kept
 * Rows, from which it is fitted again.
 */
public final class CurveForecaster implements Forecaster<CurveForecaster.Stored> {
  /**
   * A group's stored rows.
   *
   * @param outcome null once several have been merged
   * @param kept empty where there are no rows that can be used
   */
  public record Stored(@Nullable Outcome outcome, Supplier<Optional<Kept>> kept) {}

  /** A group's Kept Rows, with what can fit them. */
  public record Kept(CurveLearner learner, GroupRows rows) {
    Stored unfitted() {
      return new Stored(null, () -> Optional.of(this));
    }
  }

  /** What a learner reads of a row, after the table has moved on. */
  private record Cells(String state, String keptRows, double lastTime) implements StoredRow {
    /** A State that could be read has no line break within it. */
    static Cells of(byte[] lines, double lastTime) {
      String[] cells = new String(lines, StandardCharsets.UTF_8).split("\n", 2);
      return new Cells(cells[0], cells[1], lastTime);
    }

    @Override
    public double number(Output column) {
      return Double.NaN;
    }

    @Override
    public String text(Output column) {
      return column.equals(StoredCurve.STATE) ? state : keptRows;
    }

    @Override
    public @Nullable Recipe recipe() {
      return null;
    }

    @Override
    public InputException refusal(Output column, String complaint) {
      return new InputException(column.name() + " " + complaint);
    }
  }

  private final CurveMethod method;
  private final CurveSettings settings;
  private final boolean counts;

  public CurveForecaster(CurveMethod method, Recipe recipe) {
    this.method = method;
    settings = CurveSettings.of(recipe);
    counts = recipe.kind().traits().isDiscrete();
  }

  @Override
  public List<Output> stored() {
    return StoredCurve.OUTPUTS;
  }

  /** Kept Rows that were blanked or cut do not stop a forecast. */
  @Override
  public Stored restore(StoredRow row) {
    StoredCurve.requireIn(row);
    Outcome outcome = StoredCurve.read(row, settings.variables(), counts);
    String keptRows = row.text(StoredCurve.KEPT_ROWS);
    if (keptRows == null) {
      return new Stored(outcome, Optional::empty);
    }
    String lines = Objects.requireNonNull(row.text(StoredCurve.STATE)).strip() + "\n" + keptRows;
    double lastTime = row.lastTime();
    return new Stored(
        outcome,
        row.shelve(
            lines.getBytes(StandardCharsets.UTF_8), bytes -> kept(Cells.of(bytes, lastTime))));
  }

  private Optional<Kept> kept(StoredRow row) {
    try {
      Layout layout = StoredCurve.layout(row, settings.variables());
      Double halfLife = layout.halfLife() < Double.POSITIVE_INFINITY ? layout.halfLife() : null;
      CurveLearner learner =
          new CurveLearner(method, settings, new Schedule(true, layout.time(), halfLife));
      return Optional.of(new Kept(learner, learner.restore(row)));
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  private static Optional<Layout> layout(Stored stored) {
    return stored.kept.get().map(kept -> kept.rows.history().layout());
  }

  @Override
  public void requireMergeable(Stored known, Stored next, StoredRow row) {
    Optional<Layout> layout = layout(known);
    if (layout.isEmpty() || !layout.equals(layout(next))) {
      throw row.refusal(
          StoredCurve.KEPT_ROWS,
          "is needed to merge the rows of one group, and in this or an earlier row it is missing, damaged or of another time column. Learn each part with a number of rows to keep, and merge them in the learner.");
    }
  }

  @Override
  public Stored empty() {
    CurveLearner learner = new CurveLearner(method, settings);
    return new Kept(learner, learner.empty()).unfitted();
  }

  @Override
  public boolean hasData(Stored stored) {
    return (stored.outcome != null && stored.outcome.fit() != null)
        || stored.kept.get().map(kept -> kept.rows.rows() > 0).orElse(true);
  }

  @Override
  public Stored merge(Stored first, Stored second) {
    Kept kept = first.kept.get().orElseThrow();
    GroupRows both = kept.learner.merge(kept.rows, second.kept.get().orElseThrow().rows);
    return new Kept(kept.learner, both).unfitted();
  }

  /** Rows carry their own times, so merging them fades the older ones. */
  @Override
  public Fading<Stored> fading() {
    return (stored, share) -> stored;
  }

  @Override
  public int groupsAtOnce() {
    return 16;
  }

  @Override
  public Outcome fit(Stored stored) {
    if (stored.outcome != null) {
      return stored.outcome;
    }
    Kept kept = stored.kept.get().orElseThrow();
    return kept.learner.result(kept.rows).outcome();
  }
}

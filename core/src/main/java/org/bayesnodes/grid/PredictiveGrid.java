package org.bayesnodes.grid;

import java.util.function.Supplier;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** The Predictive Grid node: a posterior in, its predictive distribution and bands out. */
public final class PredictiveGrid {
  private final Tabulation tabulation;

  /** Checks the settings against the tables' columns. */
  public PredictiveGrid(GridSettings settings, Schema posterior, @Nullable Schema observations) {
    tabulation =
        switch (PosteriorKind.require(posterior)) {
          case COUNTS -> new CountGrid(settings, posterior, observations);
          case REGRESSION -> new CurveGrid(settings, posterior, observations);
        };
  }

  public Schema gridSchema() {
    return tabulation.gridSchema();
  }

  public Schema bandSchema() {
    return tabulation.bandSchema();
  }

  /** Writes both tables as they are computed, and supplies the picture. */
  public Supplier<Figure> run(
      Table posterior, @Nullable Table observations, Sink grid, Sink bands, Monitor monitor) {
    return tabulation.run(posterior, observations, grid, bands, monitor);
  }

  static Supplier<Figure> nothing(Monitor monitor) {
    monitor.warn("The posterior has no rows, so the grid is empty.");
    return () -> new Figure.Empty("The posterior has no rows.");
  }
}

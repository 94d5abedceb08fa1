package org.bayesnodes.prediction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.distribution.Score;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.jspecify.annotations.Nullable;

/** The columns that the predictor appends to one block. */
final class Results {
  /** A result column, in the order of the output. */
  enum Part {
    PREDICTION("Prediction"),
    SD("Prediction SD"),
    LOWER("Lower"),
    UPPER("Upper"),
    CURVE_LOWER("Curve Lower"),
    CURVE_UPPER("Curve Upper"),
    EXTRAPOLATED("Extrapolated"),
    QUANTILE("Quantile"),
    AT_MOST("P(At Most)"),
    AT_LEAST("P(At Least)"),
    LOG_DENSITY("Log Density");

    private final String title;

    Part(String title) {
      this.title = title;
    }

    boolean appears(PosteriorKind kind, PredictorSettings settings) {
      return switch (this) {
        case PREDICTION, SD, LOWER, UPPER -> true;
        case CURVE_LOWER, CURVE_UPPER, EXTRAPOLATED -> kind == PosteriorKind.REGRESSION;
        case QUANTILE -> settings.quantile() != null;
        case AT_MOST, AT_LEAST, LOG_DENSITY -> settings.observed() != null;
      };
    }

    Column column(PosteriorKind kind, Collection<String> taken) {
      boolean count =
          kind == PosteriorKind.COUNTS && (this == LOWER || this == UPPER || this == QUANTILE);
      ColumnType number = count ? ColumnType.LONG : ColumnType.DOUBLE;
      return new Column(
          Schema.uniqueName(title, taken), this == EXTRAPOLATED ? ColumnType.BOOLEAN : number);
    }
  }

  private final Map<Part, double[]> columns = new EnumMap<>(Part.class);
  private final int size;

  Results(List<Part> parts, int size) {
    this.size = size;
    parts.forEach(part -> columns.put(part, new double[size]));
  }

  double[] of(Part part) {
    return Objects.requireNonNull(columns.get(part));
  }

  void score(int row, Score score) {
    of(Part.AT_MOST)[row] = score.atMost();
    of(Part.AT_LEAST)[row] = score.atLeast();
    of(Part.LOG_DENSITY)[row] = BlockBuilder.finite(score.logDensity());
  }

  /** The block for the sink, which ends with the rows' handles. Rows of group -1 are missing. */
  Block block(int[] groups, @Nullable Object[] handles) {
    for (int from = 0, to; from < size; from = to) {
      to = Groups.runEnd(groups, from, size);
      if (groups[from] < 0) {
        for (double[] column : columns.values()) {
          Arrays.fill(column, from, to, Double.NaN);
        }
      }
    }
    List<Object> slots = new ArrayList<>(columns.values());
    slots.add(handles);
    return new Block(size, slots);
  }
}

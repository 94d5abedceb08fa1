package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Quantity;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.DateCodes;
import org.bayesnodes.data.table.LevelCodes;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.table.TextCensus;
import org.bayesnodes.data.table.WallClock;
import org.jspecify.annotations.Nullable;

/** Where a table holds a model's predictors, and how each is read, a date on its clock. */
public record PredictorColumns(
    List<Integer> positions, List<PredictorKind> kinds, List<String> clocks) {
  public static final PredictorColumns NONE = new PredictorColumns(List.of(), List.of(), List.of());

  /** Refuses a table that lacks a predictor, or holds it in a type that does not suit its kind. */
  public static PredictorColumns of(Schema table, Variables variables) {
    List<Integer> positions = new ArrayList<>();
    List<PredictorKind> kinds = new ArrayList<>();
    for (String name : variables.predictors()) {
      int position = table.require(Variables.PREDICTOR, name, type -> type != ColumnType.OTHER);
      ColumnType type = table.column(position).type();
      PredictorKind kind = variables.kinds().get(name);
      if (kind != null && !suits(type, kind)) {
        throw new InputException(
            "The %s column '%s' holds %s, but the posterior has learned it as a %s. Convert it."
                .formatted(Variables.PREDICTOR, name, type.description(), kind.key()));
      }
      positions.add(position);
      kinds.add(kind == null ? kindOf(type) : kind);
    }
    return new PredictorColumns(
        positions,
        kinds,
        variables.predictors().stream()
            .map(name -> variables.clocks().getOrDefault(name, WallClock.UTC))
            .toList());
  }

  private static boolean suits(ColumnType type, PredictorKind kind) {
    return switch (kind) {
      case NUMBER -> type.givesNumbers();
      case DATE -> type.isTemporal() || type.maySpellDates();
      case CATEGORY -> true;
    };
  }

  /** The kind by the type alone. */
  private static PredictorKind kindOf(ColumnType type) {
    return type.isTemporal()
        ? PredictorKind.DATE
        : type.givesNumbers() ? PredictorKind.NUMBER : PredictorKind.CATEGORY;
  }

  /**
   * Settles each predictor's kind: as it was chosen, as the previous posterior has it, or else as
   * the data suggest. It stays open for a column of text without any value. A date keeps the clock
   * of its first run.
   */
  public static Variables settle(Variables chosen, Variables previous, Table data) {
    Map<String, PredictorKind> kinds = new HashMap<>(chosen.kinds());
    Map<String, String> clocks = new HashMap<>(previous.clocks());
    for (String name : chosen.predictors()) {
      kinds.computeIfAbsent(name, previous.kinds()::get);
      int position = data.schema().indexOf(name);
      Column column = data.schema().column(position);
      boolean read = column.type().maySpellDates() || column.type() == ColumnType.ZONED_DATE_TIME;
      if (!kinds.containsKey(name)) {
        TextCensus census = read ? data.census(position, /* zones= */ true) : new TextCensus(false);
        if (kinds.computeIfAbsent(name, unused -> suggested(column, census))
            == PredictorKind.DATE) {
          clocks.put(name, census.clock());
        }
      }
    }
    return chosen.withKinds(kinds).withClocks(clocks);
  }

  private static @Nullable PredictorKind suggested(Column column, TextCensus census) {
    if (column.type() != ColumnType.TEXT && column.type() != ColumnType.UNTYPED) {
      return census.verdict() == TextCensus.Spelling.DATE
          ? PredictorKind.DATE
          : kindOf(column.type());
    }
    return switch (census.verdict()) {
      case MISSING -> null;
      case DATE -> PredictorKind.DATE;
      case WORD -> words(column, census);
      case NUMBER ->
          column.type() == ColumnType.UNTYPED
              ? PredictorKind.NUMBER
              : numbersAsText(column, census);
    };
  }

  /** As a category, a series' dates would give it no trend and no season. */
  private static PredictorKind words(Column column, TextCensus census) {
    if (census.hasUnorderedDates() && !census.hasFewValues()) {
      throw new InputException(
          "The %s column '%s' holds dates as text, such as '%s', whose spelling does not show which part is the day. Convert it to dates. If it is meant as a category, put a letter before its values."
              .formatted(Variables.PREDICTOR, column.name(), census.firstWord()));
    }
    return PredictorKind.CATEGORY;
  }

  /** Numbers were made text on purpose, unless a stray word has kept a reader from parsing them. */
  private static PredictorKind numbersAsText(Column column, TextCensus census) {
    if (census.firstWord() != null && !census.hasFewValues()) {
      throw new InputException(
          "The %s column '%s' holds numbers as text, and among them '%s'. Convert it to numbers. If it is meant as a category, put a letter before its values."
              .formatted(Variables.PREDICTOR, column.name(), census.firstWord()));
    }
    return PredictorKind.CATEGORY;
  }

  /** Chooses the columns for a scan, and gives their slots. */
  int[] need(MissingValueScreen screen, boolean lastingCodes) {
    int[] slots = new int[positions.size()];
    Arrays.setAll(
        slots,
        j ->
            switch (kinds.get(j)) {
              case NUMBER -> screen.need(positions.get(j), Quantity.MEASUREMENT);
              case DATE ->
                  screen.need(positions.get(j), new DateCodes(clocks.get(j), lastingCodes));
              case CATEGORY -> screen.need(positions.get(j), new LevelCodes(lastingCodes));
            });
    Arrays.stream(slots).forEach(screen::markPredictor);
    return slots;
  }
}

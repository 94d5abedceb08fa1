package org.bayesnodes.data.table;

import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a column of text holds, from its first cells. The majority decides, so that a typing
 * error among numbers or dates is later refused by its row, and does not make them a category.
 * Where its zones are wanted, times with zones are read to the end, since any row may be of another
 * place.
 */
public final class TextCensus {
  private static final int CELLS = 2000;

  /** With no more values than this, among which words are common, numbers are mere labels. */
  private static final int FEW_VALUES = 12;

  /** Numbers and labels may look like 20260331 or 2026-03 by chance, so only one in 50 may not. */
  private static final int CELLS_PER_SLIP = 50;

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++[.,]?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** How a cell is spelled. */
  public enum Spelling {
    MISSING,
    NUMBER,
    DATE,
    WORD
  }

  private final boolean wantsZones;
  private final Set<String> values = new HashSet<>();
  private int cells;
  private int numbers;
  private int dates;
  private int shortDates;
  private int looseDates;
  private final ZoneCensus zones = new ZoneCensus();
  private @Nullable String firstWord;

  public TextCensus(boolean wantsZones) {
    this.wantsZones = wantsZones;
  }

  /** The census of a column that its table gives as text, as whole numbers or as times. */
  static TextCensus of(Table table, int column, boolean wantsZones) {
    TextCensus census = new TextCensus(wantsZones);
    List<Field> fields = List.of(Field.value(column));
    Block block = Block.allocate(fields, CELLS);
    try (Table.Reader reader = table.open(fields)) {
      for (int rows = CELLS; rows == CELLS && !census.isComplete(); ) {
        rows = reader.fill(block);
        for (int i = 0; i < rows; i++) {
          if (block.values(0)[i] instanceof ZonedDateTime time) {
            census.zones.add(time);
          } else {
            String cell = Objects.toString(block.values(0)[i], "").strip();
            census.add(cell, spelling(cell));
          }
        }
      }
    }
    return census;
  }

  private static Spelling spelling(String cell) {
    if (cell.isEmpty()) {
      return Spelling.MISSING;
    }
    if (NUMBER.matcher(cell).matches()) {
      return Spelling.NUMBER;
    }
    return cell.chars().anyMatch(Character::isDigit)
            && TimeText.wholeMonth(cell) == null
            && TimeText.parse(cell) != null
        ? Spelling.DATE
        : Spelling.WORD;
  }

  public void add(String cell, Spelling spelling) {
    if (spelling == Spelling.DATE && TimeText.parseLoosely(cell) instanceof ZonedDateTime time) {
      zones.add(time);
    }
    if (spelling != Spelling.MISSING && cells < CELLS) {
      cells++;
      shortDates += TimeText.compact(cell) != null || TimeText.wholeMonth(cell) != null ? 1 : 0;
      looseDates += spelling == Spelling.WORD && TimeText.parseLoosely(cell) != null ? 1 : 0;
      numbers += spelling == Spelling.NUMBER ? 1 : 0;
      dates += spelling == Spelling.DATE ? 1 : 0;
      firstWord = firstWord == null && spelling != Spelling.NUMBER ? cell : firstWord;
      values.add(cell);
    }
  }

  /** Adds the cells that follow in another part of the table. */
  public void add(TextCensus later) {
    cells += later.cells;
    numbers += later.numbers;
    dates += later.dates;
    shortDates += later.shortDates;
    looseDates += later.looseDates;
    zones.add(later.zones);
    firstWord = firstWord == null ? later.firstWord : firstWord;
    values.addAll(later.values);
  }

  /** Whether it has seen enough. */
  public boolean isComplete() {
    return cells >= CELLS && (!wantsZones || zones.isEmpty());
  }

  /** How the column as a whole is to be read. */
  public Spelling verdict() {
    int words = cells - numbers;
    if (cells == 0) {
      return zones.isEmpty() ? Spelling.MISSING : Spelling.DATE;
    }
    if (2 * dates >= cells || CELLS_PER_SLIP * (cells - shortDates - dates) <= cells) {
      return Spelling.DATE;
    }
    boolean labels = values.size() <= FEW_VALUES && words >= 3 && 10 * words >= cells;
    return numbers >= words && !labels ? Spelling.NUMBER : Spelling.WORD;
  }

  /** Whether its words are dates such as 01/02/2026, which do not show which part is the day. */
  public boolean hasUnorderedDates() {
    return looseDates > 0 && CELLS_PER_SLIP * (cells - looseDates) <= cells;
  }

  /** The clock of its times, as {@link WallClock#parse} reads it. */
  public String clock() {
    return WallClock.text(zones.examples());
  }

  /** The first cell that is no number, if any. */
  public @Nullable String firstWord() {
    return firstWord;
  }

  /** Whether the cells have so few different values that they may well be codes. */
  public boolean hasFewValues() {
    return values.size() <= FEW_VALUES;
  }
}

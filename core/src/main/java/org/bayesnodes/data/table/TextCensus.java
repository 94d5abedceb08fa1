package org.bayesnodes.data.table;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a column of text holds, from its first cells. The majority decides, so that a typing
 * error among numbers or dates is later refused by its row, and does not make them a category.
 */
public final class TextCensus {
  private static final int CELLS = 2000;

  /** With no more values than this, among which words are common, numbers are mere labels. */
  private static final int FEW_VALUES = 12;

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++[.,]?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** How a cell is spelled. */
  public enum Spelling {
    MISSING,
    NUMBER,
    DATE,
    WORD
  }

  private final Set<String> values = new HashSet<>();
  private int cells;
  private int numbers;
  private int dates;
  private @Nullable String firstWord;

  /** The census of a column that its table gives as text. */
  static TextCensus of(Table table, int column) {
    TextCensus census = new TextCensus();
    List<Field> fields = List.of(Field.value(column));
    Block block = Block.allocate(fields, CELLS);
    try (Table.Reader reader = table.open(fields)) {
      for (int rows = CELLS; rows == CELLS && !census.isComplete(); ) {
        rows = reader.fill(block);
        for (int i = 0; i < rows; i++) {
          String cell = Objects.toString(block.values(0)[i], "").strip();
          census.add(cell, spelling(cell));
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
    return cell.chars().anyMatch(Character::isDigit) && TimeText.parse(cell) != null
        ? Spelling.DATE
        : Spelling.WORD;
  }

  public void add(String cell, Spelling spelling) {
    if (spelling != Spelling.MISSING) {
      cells++;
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
    firstWord = firstWord == null ? later.firstWord : firstWord;
    values.addAll(later.values);
  }

  /** Whether it has seen enough. */
  public boolean isComplete() {
    return cells >= CELLS;
  }

  /** How the column as a whole is to be read. */
  public Spelling verdict() {
    int words = cells - numbers;
    if (cells == 0) {
      return Spelling.MISSING;
    }
    if (dates > 0 && 2 * dates >= cells) {
      return Spelling.DATE;
    }
    boolean labels = values.size() <= FEW_VALUES && words >= 3 && 10 * words >= cells;
    return numbers >= words && !labels ? Spelling.NUMBER : Spelling.WORD;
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

package org.bayesnodes.data.table;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Quantity;
import org.jspecify.annotations.Nullable;

/** Counts the rows that lack a needed value, or refuses the first, as the user chose. */
public final class MissingValueScreen {
  private final Scan scan;
  private final MissingValues policy;
  private final Map<Integer, Quantity> needed = new LinkedHashMap<>();
  private final Map<Integer, Encoder> encoders = new LinkedHashMap<>();
  private final Set<Integer> slots = new TreeSet<>();
  private final Set<Integer> predictorSlots = new HashSet<>();
  private final IntPredicate takesGaps;
  private long rows;

  public MissingValueScreen(Scan scan, MissingValues policy) {
    this(scan, policy, group -> false);
  }

  /** {@code takesGaps} tells the groups whose model can do without some of its predictors. */
  public MissingValueScreen(Scan scan, MissingValues policy, IntPredicate takesGaps) {
    this.scan = scan;
    this.policy = policy;
    this.takesGaps = takesGaps;
  }

  /** Chooses a column of numbers that each row needs, and gives its slot; -1 gives -1. */
  public int need(int column, Quantity quantity) {
    int slot = scan.number(column);
    if (slot >= 0) {
      needed.put(slot, quantity);
      predictorSlots.remove(slot);
    }
    return slot;
  }

  /** Chooses a column that each row needs, and that becomes numbers as it is screened. */
  public int need(int column, Encoder encoder) {
    int slot = scan.add(new Field(column, encoder.form()));
    encoders.put(slot, encoder);
    needed.put(slot, Quantity.MEASUREMENT);
    return slot;
  }

  /** What turns the slot's cells into numbers, if they are none. */
  public @Nullable Encoder encoder(int slot) {
    return encoders.get(slot);
  }

  /** Marks a chosen slot as a predictor's, until it is chosen for another role too. */
  public void markPredictor(int slot) {
    predictorSlots.add(slot);
  }

  /** Makes a predictor's slot one that no row can do without. */
  public void insistOn(int slot) {
    predictorSlots.remove(slot);
  }

  /** Checks the needed numbers, and sets the group to -1 in each row where one is missing. */
  public void screen(Block block, long first, int[] groups) {
    encoders.forEach((slot, encoder) -> encode(block, slot, encoder, first));
    needed.forEach((slot, quantity) -> screen(block.numbers(slot), slot, quantity, first, groups));
  }

  private void encode(Block block, int slot, Encoder encoder, long first) {
    @Nullable Object[] cells = block.values(slot);
    double[] numbers = new double[cells.length];
    encoder.startBlock();
    for (int i = 0; i < block.size(); i++) {
      Object cell = cells[i];
      if (cell == null || encoder.isMissing(cell)) {
        numbers[i] = Double.NaN;
        continue;
      }
      numbers[i] = encoder.encode(cell);
      if (Double.isNaN(numbers[i])) {
        throw scan.refusal(slot, first + i, "'" + cell + "'", encoder.objection());
      }
    }
    block.encode(slot, numbers, encoder.levels());
  }

  private void screen(double[] numbers, int slot, Quantity quantity, long first, int[] groups) {
    boolean keeps = policy == MissingValues.KEEP && predictorSlots.contains(slot);
    for (int i = 0; (i = quantity.firstUnusable(numbers, i, groups.length)) >= 0; i++) {
      if (!Double.isNaN(numbers[i])) {
        throw scan.refusal(
            slot, first + i, Words.number(numbers[i]), quantity.objection(numbers[i]));
      }
      if (groups[i] >= 0 && !(keeps && takesGaps.test(groups[i]))) {
        note(slot, first + i);
        groups[i] = -1;
      }
    }
  }

  /** Notes one row whose value in this slot is missing. */
  public void note(int slot, long row) {
    if (policy == MissingValues.FAIL) {
      throw scan.refusal(
          slot,
          row,
          "a missing value",
          "fill it in, filter the row out, or choose to skip such rows.");
    }
    slots.add(slot);
    rows++;
  }

  /** Warns, if there were any. {@code consequence} stands before the count, as in "Skipped". */
  public void report(String consequence, Monitor monitor) {
    encoders.forEach(
        (slot, encoder) -> {
          Finding<?> finding = encoder.finding(scan.columnName(slot));
          if (finding != null) {
            monitor.note(finding);
          }
        });
    Map<Integer, String> names = new HashMap<>();
    slots.forEach(slot -> names.put(slot, scan.columnName(slot)));
    monitor.note(
        new Occurrences(consequence + " %s with a missing value in %s.", rows, "row", names));
  }
}

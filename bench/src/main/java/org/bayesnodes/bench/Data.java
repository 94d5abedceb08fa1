package org.bayesnodes.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Schema;

/**
 * Seeded {@link SimulatedRow}s. Sorted, they run by group and then by x and time. Shuffled, they
 * are the same rows.
 *
 * @param heldOut whether they are new rows of the same groups
 */
public record Data(int rows, int groups, boolean sorted, List<String> columns, boolean heldOut) {
  public Schema schema() {
    return new Schema(
        columns.stream().map(name -> new Column(name, SimulatedRow.type(name))).toList());
  }

  /** Makes the rows one by one, as String, LocalDate, Integer and Double cells. */
  public Stream<List<Object>> stream() {
    int[] order = IntStream.range(0, rows).toArray();
    SplittableRandom random = new SplittableRandom(SimulatedRow.SEED);
    for (int i = sorted ? 0 : rows - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int kept = order[i];
      order[i] = order[other];
      order[other] = kept;
    }
    return Arrays.stream(order).mapToObj(this::cells);
  }

  private List<Object> cells(int index) {
    SimulatedRow row = new SimulatedRow(index, rows / groups, heldOut);
    Object[] cells = new Object[columns.size()];
    Arrays.setAll(cells, c -> row.cell(columns.get(c)));
    return Arrays.asList(cells);
  }
}

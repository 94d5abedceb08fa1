package org.bayesnodes.data.sorting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowSorterTest {
  private static final int BATCH = 10_000;
  private static final long PLENTY = 1 << 24;

  @TempDir Path folder;

  private record Row(int group, String level, double x) {}

  private static final Comparator<Row> ORDER =
      Comparator.comparingInt(Row::group).thenComparing(Row::level).thenComparingDouble(Row::x);

  /** Group 0 is large, 1 is small, 2 has no rows, and the rows of −1 do not count. */
  private static List<Row> rows() {
    var random = new Random(1);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 200_003; i++) {
      int group = i % 1000 == 0 ? 1 : i % 77 == 0 ? -1 : i % 5 == 0 ? 3 : 0;
      String level = i % 50_000 == 49_999 ? "a late one " + i : "level " + random.nextInt(4);
      rows.add(new Row(group, level, i % 2 == 0 ? random.nextInt(9) : random.nextGaussian()));
    }
    return rows;
  }

  private static List<List<Row>> batches(List<Row> rows, Room room) {
    List<String> names = new ArrayList<>();
    try (var sorter = new RowSorter(2, room)) {
      for (int from = 0; from < rows.size(); from += 4096) {
        List<Row> block = rows.subList(from, Math.min(rows.size(), from + 4096));
        block.stream().map(Row::level).filter(name -> !names.contains(name)).forEach(names::add);
        sorter.add(
            new double[][] {
              block.stream().mapToDouble(row -> names.indexOf(row.level)).toArray(),
              block.stream().mapToDouble(Row::x).toArray()
            },
            List.of(List.copyOf(names)),
            block.stream().mapToInt(Row::group).toArray());
      }
      List<List<Row>> batches = new ArrayList<>();
      try (Deal deal = sorter.deal(BATCH, new Runs())) {
        for (int group = 0; group < 9; group++) {
          for (int batch = 0; batch < deal.count(group); batch++) {
            double[][] columns = deal.read(group, batch);
            List<Row> dealt = new ArrayList<>();
            for (int i = 0; i < columns[0].length; i++) {
              dealt.add(
                  new Row(group, deal.levels().get(0).get((int) columns[0][i]), columns[1][i]));
            }
            batches.add(dealt);
          }
        }
      }
      return batches;
    }
  }

  @Test
  void everyRowIsDealtOnceIntoASortedBatch() {
    List<List<Row>> batches = batches(rows(), new Room(PLENTY, folder));
    for (List<Row> batch : batches) {
      assertThat(batch).hasSizeBetween(1, BATCH).isSortedAccordingTo(ORDER);
    }
    assertThat(batches.stream().flatMap(List::stream).sorted(ORDER).toList())
        .isEqualTo(rows().stream().filter(row -> row.group >= 0).sorted(ORDER).toList());
  }

  @Test
  void neitherTheOrderNorTheRoomChangesABatchAndNoFileIsLeft() {
    List<Row> rows = rows();
    List<List<Row>> expected = batches(rows, new Room(PLENTY, folder));
    Collections.shuffle(rows, new Random(2));
    assertThat(batches(rows, new Room(0, folder))).isEqualTo(expected);
    rows.sort(ORDER.reversed());
    assertThat(batches(rows, new Room(100_000, folder))).isEqualTo(expected);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aPatternThatFallsInWithTheBatchesIsSpreadOverThem() {
    List<Row> rows = IntStream.range(0, 4 * BATCH).mapToObj(i -> new Row(0, "only", i)).toList();
    for (List<Row> batch : batches(rows, new Room(PLENTY, folder))) {
      double[] places = batch.stream().mapToDouble(row -> row.x % 4).toArray();
      assertThat(Arrays.stream(places).average().orElseThrow()).isCloseTo(1.5, within(0.05));
    }
  }

  @Test
  void aFolderThatTakesNoFileIsNamedOnlyIfItIsNeeded() {
    Path missing = folder.resolve("missing");
    assertThat(batches(rows(), new Room(PLENTY, missing))).isNotEmpty();
    assertThat(batches(List.of(), new Room(0, missing))).isEmpty();
    assertRefused(
        () -> batches(rows(), new Room(0, missing)), "temporary files", missing.toString());
  }
}

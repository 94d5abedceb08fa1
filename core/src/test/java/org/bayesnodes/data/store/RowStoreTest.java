package org.bayesnodes.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowStoreTest {
  private static final int CHUNK = 50;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 1000000", "1, 200", "7, 1000000", "7, 200", "7, 0", "900, 3000", "1, 90000"})
  void givesEachGroupsRowsBackInOrderWhateverTheMemory(int groups, long memory) throws IOException {
    SplittableRandom random = new SplittableRandom(groups + memory);
    Map<Integer, List<Double>> wanted = new HashMap<>();
    try (RowStore store = new RowStore(2, CHUNK, memory, folder)) {
      for (int block = 0; block < 600; block++) {
        int[] members = random.ints(random.nextInt(400), -1, groups).toArray();
        if (block % 2 == 0) {
          Arrays.sort(members);
        }
        double[] x = random.doubles(members.length).toArray();
        store.add(new double[][] {x, Arrays.stream(x).map(value -> -value).toArray()}, members);
        for (int i = 0; i < x.length; i++) {
          wanted
              .computeIfAbsent(members[i], group -> new ArrayList<>())
              .addAll(List.of(x[i], -x[i]));
        }
      }
      for (int group = 0; group < groups; group++) {
        List<Double> found = new ArrayList<>();
        for (int chunk = 0; chunk < store.chunks(group); chunk++) {
          assertThat(found).hasSize(2 * CHUNK * chunk);
          double[][] columns = store.read(group, chunk);
          for (int i = 0; i < store.rows(group, chunk); i++) {
            found.addAll(List.of(columns[0][i], columns[1][i]));
          }
        }
        assertThat(found).isEqualTo(wanted.get(group));
      }
      assertThat(store.chunks(groups)).isZero();
    }
    try (Stream<Path> left = Files.list(folder)) {
      assertThat(left).isEmpty();
    }
  }

  @Test
  void namesAFolderThatCannotTakeTheRows() {
    try (RowStore store = new RowStore(1, CHUNK, 0, folder.resolve("absent"))) {
      assertThatThrownBy(() -> store.add(new double[1][100], new int[100]))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("absent");
    }
  }
}

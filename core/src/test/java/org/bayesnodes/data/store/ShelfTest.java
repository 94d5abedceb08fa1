package org.bayesnodes.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelfTest {
  private static final int LONGER_THAN_A_PAGE = 5_000_000;

  @TempDir Path folder;

  private static byte[] bytes(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] bytes = new byte[seed == 200 ? LONGER_THAN_A_PAGE : random.nextInt(60_000)];
    random.nextBytes(bytes);
    return bytes;
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1_000_000, Long.MAX_VALUE})
  void givesEachValueBackInAnyOrderWhateverTheMemory(long memory) {
    Shelf shelf = new Shelf(memory, folder);
    List<Supplier<ByteBuffer>> values = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      values.add(shelf.put(bytes(i), ByteBuffer::wrap));
    }
    IntStream order = new SplittableRandom(1).ints(2000, 0, values.size()).parallel();
    assertThat(order.filter(i -> !values.get(i).get().equals(ByteBuffer.wrap(bytes(i))))).isEmpty();
  }

  @Test
  void keepsDecodedWhatItHasRoomFor() {
    int[] decodings = {0};
    Supplier<int[]> value =
        new Shelf(1000, folder).put(new byte[10], bytes -> new int[++decodings[0]]);
    assertThat(decodings[0]).isZero();
    assertThat(value.get()).hasSize(1);
    System.gc();
    assertThat(value.get()).hasSize(1);
  }

  @Test
  void namesAFolderThatCannotTakeTheBytes() {
    Shelf shelf = new Shelf(0, folder.resolve("absent"));
    assertThatThrownBy(() -> IntStream.range(0, 400).forEach(i -> shelf.put(bytes(i), b -> b)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("absent");
  }
}

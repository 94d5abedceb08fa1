package org.bayesnodes.data.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

class ScanTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, Scan.BLOCK_ROWS, 20 * Scan.BLOCK_ROWS + 1})
  void appendedBlocksCoverEveryRowInOrder(int rows) {
    MemoryTable table = MemoryTable.of("x");
    IntStream.range(0, rows).forEach(row -> table.row(row));
    Scan scan = new Scan(table);
    int slot = scan.number(0);
    List<Double> written = new ArrayList<>();

    scan.append(
        "Copying",
        Mockito.mock(Monitor.class),
        block -> DoubleStream.of(block.numbers(slot)).limit(block.size()).forEach(written::add),
        (block, first) -> () -> block);

    assertThat(written).isEqualTo(IntStream.range(0, rows).asDoubleStream().boxed().toList());
  }

  @Test
  void aBlockKeepsItsNumbersUntilItsSecondStageIsDone() {
    int rows = 40 * Scan.BLOCK_ROWS + 1;
    MemoryTable table = MemoryTable.of("x");
    IntStream.range(0, rows).forEach(row -> table.row(row));
    Scan scan = new Scan(table);
    int slot = scan.number(0);
    DoubleStream.Builder seen = DoubleStream.builder();

    scan.readAhead(
        "Reading",
        Mockito.mock(Monitor.class),
        (block, first) ->
            () ->
                () -> {
                  LockSupport.parkNanos(1_000_000);
                  DoubleStream.of(block.numbers(slot)).limit(block.size()).forEach(seen);
                });

    assertThat(seen.build().toArray())
        .isEqualTo(IntStream.range(0, rows).asDoubleStream().toArray());
  }
}

package org.bayesnodes.base.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelayTest {
  private static final int PIECES = 300;

  private static void run(IntConsumer submitting, IntConsumer first, IntConsumer second) {
    try (Relay relay = new Relay()) {
      for (int i = 0; i < PIECES; i++) {
        int piece = i;
        submitting.accept(piece);
        relay.submit(
            () ->
                () -> {
                  first.accept(piece);
                  return () -> second.accept(piece);
                });
      }
      relay.finish();
    }
  }

  /** Notes each piece, after a random wait of up to so many microseconds. */
  private static IntConsumer noting(List<Integer> seen, int micros) {
    SplittableRandom random = new SplittableRandom(micros);
    return piece -> {
      LockSupport.parkNanos(random.nextLong(1000L * micros + 1));
      seen.add(piece);
    };
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "300, 0, 0", "0, 300, 0", "0, 0, 300", "100, 200, 300"})
  void eachStageRunsInOrderWhicheverIsSlow(int submitting, int first, int second) {
    List<Integer> firsts = new ArrayList<>();
    List<Integer> seconds = new ArrayList<>();
    run(noting(new ArrayList<>(), submitting), noting(firsts, first), noting(seconds, second));
    assertThat(List.of(firsts, seconds)).containsOnly(IntStream.range(0, PIECES).boxed().toList());
  }

  @Test
  void theEarliestPieceThatFailsIsReportedThoughALaterOneFailedSooner() {
    IntConsumer slowly = noting(new ArrayList<>(), 500);
    assertThatThrownBy(
            () ->
                run(
                    piece -> {},
                    piece -> failFrom(51, piece),
                    slowly.andThen(piece -> failFrom(50, piece))))
        .hasMessage("Piece 50");
  }

  private static void failFrom(int earliest, int piece) {
    if (piece >= earliest) {
      throw new InputException("Piece " + piece);
    }
  }
}

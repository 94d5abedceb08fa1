package org.bayesnodes.base.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class PipelineTest {
  private static final int PIECES = 300;

  private final List<Integer> received = new ArrayList<>();

  enum Pool {
    JAVAS(null),
    WITHOUT_THREADS(call -> {}),
    THREAD_FOR_EACH_CALL(call -> new Thread(call).start());

    @SuppressWarnings("ImmutableEnumChecker")
    final Executor executor;

    Pool(Executor executor) {
      this.executor = executor;
    }
  }

  @AfterEach
  void restoreThreads() {
    Threads.takeFrom(null);
  }

  @ParameterizedTest
  @EnumSource
  void resultsArriveInOrderOnTheSubmittingThreadAndFewAreUnderWay(Pool pool) {
    Threads.takeFrom(pool.executor);
    Thread submitter = Thread.currentThread();
    Consumer<Integer> receiver =
        result -> {
          assertThat(Thread.currentThread()).isSameAs(submitter);
          received.add(result);
        };
    try (Pipeline<Integer> pipeline = new Pipeline<>(receiver)) {
      for (int piece : upTo(PIECES)) {
        pipeline.submit(() -> slowly(piece));
        assertThat(piece - received.size()).isLessThan(16);
      }
      pipeline.finish();
    }
    assertThat(received).isEqualTo(upTo(PIECES));
  }

  @ParameterizedTest
  @EnumSource
  void serialPiecesNeverOverlap(Pool pool) {
    Threads.takeFrom(pool.executor);
    int[] counter = {0};
    try (Pipeline<Integer> pipeline = Pipeline.serial(received::add)) {
      for (int i = 0; i < PIECES; i++) {
        pipeline.submit(
            () -> {
              int seen = slowly(counter[0]);
              counter[0] = seen + 1;
              return seen;
            });
      }
      pipeline.finish();
    }
    assertThat(received).isEqualTo(upTo(PIECES));
  }

  @ParameterizedTest
  @EnumSource
  void aSourceGivesAllBeforeItsFailureAndIsThenLeftAlone(Pool pool) {
    Threads.takeFrom(pool.executor);
    AtomicInteger calls = new AtomicInteger();
    try (Pipeline<Integer> pipeline = Pipeline.serial(received::add)) {
      Runnable pull = () -> pipeline.pull(() -> failAt(20, calls.getAndIncrement()));
      for (int pulled = 1; pulled <= 20; pulled++) {
        pull.run();
        assertThat(received).isEqualTo(upTo(pulled));
      }
      assertThatThrownBy(pull::run).isInstanceOf(InputException.class);
      assertThatThrownBy(pipeline::finish).hasMessageContaining("earlier piece");
    }
    assertThat(calls).hasValue(21);
  }

  @Test
  void theFirstFailureInOrderIsThrown() {
    try (Pipeline<Integer> pipeline = new Pipeline<>(received::add)) {
      assertThatThrownBy(
              () -> {
                upTo(PIECES).forEach(piece -> pipeline.submit(() -> failAt(20, slowly(piece))));
                pipeline.finish();
              })
          .hasMessage("Piece 20");
    }
    assertThat(received).isEqualTo(upTo(20));
  }

  @Test
  void serialWorkGoesOnWithoutTheSubmittingThread() {
    CompletableFuture<Thread> worker = new CompletableFuture<>();
    try (Pipeline<Boolean> pipeline = Pipeline.serial(done -> {})) {
      pipeline.submit(() -> worker.complete(Thread.currentThread()));
      assertThat(worker.join()).isNotSameAs(Thread.currentThread());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closingDropsWhatTheHostsPoolHasNotStarted(boolean serial) {
    List<Runnable> calls = new ArrayList<>();
    Threads.takeFrom(calls::add);
    AtomicInteger started = new AtomicInteger();
    try (Pipeline<Integer> pipeline =
        serial ? Pipeline.serial(received::add) : new Pipeline<>(received::add)) {
      pipeline.submit(started::incrementAndGet);
    }
    assertThat(calls).hasSize(1);
    calls.get(0).run();
    assertThat(started).hasValue(0);
  }

  @Test
  void slicesCoverEveryItemOnceAndReportProgress() {
    List<Double> fractions = new ArrayList<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public void warn(String message) {
            throw new AssertionError(message);
          }

          @Override
          public void progress(String step, double fraction) {
            fractions.add(fraction);
          }
        };
    Pipeline.slices("Step", 10, 4, monitor, upTo(10)::subList, received::addAll);
    assertThat(received).isEqualTo(upTo(10));
    assertThat(fractions).containsExactly(0.0, 0.4, 0.8, 1.0);
  }

  /** Takes uneven times, so that later pieces overtake earlier ones where they can. */
  private static int slowly(int piece) {
    LockSupport.parkNanos(piece % 3 * 100_000L);
    return piece;
  }

  private static int failAt(int first, int piece) {
    if (piece >= first) {
      throw new InputException("Piece " + piece);
    }
    return piece;
  }

  private static List<Integer> upTo(int end) {
    return IntStream.range(0, end).boxed().toList();
  }
}

package org.bayesnodes.spark;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.operation.learn.SampledRun;
import org.bayesnodes.operation.learn.SpreadGroup;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Wire;

/**
 * Fits the largest groups from the driver, while their rows stay where they were read. Each fit has
 * a thread of its own, and waits in each pass for the others, so that one job serves them all.
 */
final class SpreadFits {
  private record Question(SpreadGroup.Request request, CompletableFuture<double[]> answer) {}

  private final LearningPlan plan;
  private final JavaRDD<byte[]> pieces;

  /** What each fit does next: it asks for a pass, or it ends. */
  private final BlockingQueue<Optional<Question>> steps = new LinkedBlockingQueue<>();

  /** {@code pieces} are lists of those that carry the rows. */
  SpreadFits(LearningPlan plan, JavaRDD<byte[]> pieces) {
    this.plan = plan;
    this.pieces = pieces;
  }

  List<SpreadGroup<Object>> fit(List<SpreadGroup<Object>> groups) {
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      List<CompletableFuture<SpreadGroup<Object>>> fits =
          groups.stream()
              .map(group -> CompletableFuture.supplyAsync(() -> fit(group), threads))
              .toList();
      for (List<Question> asked = await(groups.size());
          !asked.isEmpty();
          asked = await(asked.size())) {
        double[][] sums =
            sums(plan, pieces, new Parcel<>(asked.stream().map(Question::request).toList()));
        for (int i = 0; i < sums.length; i++) {
          asked.get(i).answer().complete(sums[i]);
        }
      }
      return fits.stream().map(CompletableFuture::join).toList();
    } finally {
      threads.shutdownNow();
    }
  }

  private SpreadGroup<Object> fit(SpreadGroup<Object> group) {
    try {
      return plan.sampled()
          .fitted(
              group,
              pass -> {
                Question question = new Question(group.request(pass), new CompletableFuture<>());
                steps.add(Optional.of(question));
                return interruptibly(question.answer()::get);
              });
    } finally {
      steps.add(Optional.empty());
    }
  }

  /** The questions of those among the running fits that go on. */
  private List<Question> await(int running) {
    return Stream.generate(() -> interruptibly(steps::take))
        .limit(running)
        .flatMap(Optional::stream)
        .toList();
  }

  private static <T> T interruptibly(Callable<T> wait) {
    try {
      return wait.call();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    } catch (Exception e) {
      throw new CompletionException(e);
    }
  }

  private static double[][] sums(
      LearningPlan plan, JavaRDD<byte[]> pieces, Parcel<List<SpreadGroup.Request>> requests) {
    return pieces
        .mapPartitions(
            messages -> {
              Tasks.begin();
              SampledRun<Object> rows = plan.sampled();
              double[][] total = new double[requests.get().size()][0];
              while (messages.hasNext()) {
                total = plus(total, rows.sums(Wire.read(messages.next()), requests.get()));
              }
              return Collections.singleton(total).iterator();
            })
        .treeReduce(SpreadFits::plus);
  }

  private static double[][] plus(double[][] total, double[][] sums) {
    Arrays.setAll(total, i -> SampledRun.plus(total[i], sums[i]));
    return total;
  }
}

package org.bayesnodes.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Population;
import org.bayesnodes.operation.learn.Shard;
import org.bayesnodes.operation.learn.SplitRun;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;

/**
 * Lets a model learn across groups that lie in many shards.
 *
 * <p>A model asks for sums over all groups, one pass after another, and its terms cannot be sent.
 * So each task runs the model's own code from its start, answers the earlier passes with their
 * known totals, and adds up the next pass over its own groups. Only those few sums travel.
 */
final class Passes implements Population<Object> {
  /** So few groups meet in one task, which makes all the passes and saves a job for each. */
  private static final int FEW_GROUPS = 1000;

  private final LearningPlan plan;
  private final JavaRDD<Parcel<Shard<Object>>> shards;
  private final long groups;
  private final Monitor monitor;
  private final List<double[]> totals = new ArrayList<>();
  private int answered;

  private Passes(
      LearningPlan plan, JavaRDD<Parcel<Shard<Object>>> shards, long groups, Monitor monitor) {
    this.plan = plan;
    this.shards = shards;
    this.groups = groups;
    this.monitor = monitor;
  }

  /** Runs the model on the driver, and gives the totals of all its passes. */
  static double[][] make(
      LearningPlan plan, JavaRDD<Parcel<Shard<Object>>> shards, long groups, Monitor monitor) {
    Passes passes = new Passes(plan, shards, groups, monitor);
    plan.run().fitter(passes);
    return passes.totals.toArray(double[][]::new);
  }

  /** What fits a shard's groups, once the totals of all passes are known. */
  static Learner.Fitter<Object> fitter(
      SplitRun<Object> run, Shard<Object> shard, long groups, double[][] totals) {
    try {
      return run.fitter(replay(run, shard, groups, totals));
    } catch (NextPass pass) {
      throw outOfStep();
    }
  }

  @Override
  public long size() {
    return groups;
  }

  @Override
  public double[] sum(int length, Term<Object> term) {
    if (totals.isEmpty() && (shards.getNumPartitions() == 1 || groups <= FEW_GROUPS)) {
      totals.addAll(all(plan, shards).collect());
    } else if (answered == totals.size()) {
      double[] total = new double[length];
      // In the shards' order, so that the total is the same in every run.
      for (double[] part : next(plan, shards, groups, totals.toArray(double[][]::new)).collect()) {
        double[] checked = inStep(part, length);
        Arrays.setAll(total, i -> total[i] + checked[i]);
      }
      totals.add(total);
    }
    return inStep(totals.get(answered++), length);
  }

  @Override
  public void warn(String message) {
    monitor.warn(message);
  }

  /** The totals of all passes, from one task. */
  private static JavaRDD<double[]> all(LearningPlan plan, JavaRDD<Parcel<Shard<Object>>> shards) {
    return shards
        .coalesce(1)
        .mapPartitions(
            parcels -> {
              Tasks.begin();
              List<Shard<Object>> own = new ArrayList<>();
              parcels.forEachRemaining(parcel -> own.add(parcel.get()));
              SplitRun<Object> run = plan.run();
              List<double[]> totals = new ArrayList<>();
              run.fitter(new Recording<>(run.population(own, new Remarks()), totals));
              return totals.iterator();
            });
  }

  /** Each shard's part of the pass that follows the known ones. */
  private static JavaRDD<double[]> next(
      LearningPlan plan, JavaRDD<Parcel<Shard<Object>>> shards, long groups, double[][] known) {
    return shards.map(
        shard -> {
          Tasks.begin();
          SplitRun<Object> run = plan.run();
          try {
            run.fitter(replay(run, shard.get(), groups, known));
          } catch (NextPass pass) {
            return pass.sums;
          }
          throw outOfStep();
        });
  }

  private static Population<Object> replay(
      SplitRun<Object> run, Shard<Object> shard, long groups, double[][] known) {
    return new Replay<>(
        run.population(List.of(shard), new Remarks()), groups, List.of(known).iterator());
  }

  /** A copy for the model, which may change it. */
  private static double[] inStep(double[] sums, int length) {
    if (sums.length != length) {
      throw outOfStep();
    }
    return sums.clone();
  }

  private static IllegalStateException outOfStep() {
    return new IllegalStateException(
        "The driver and an executor compute differently. Run them on the same Java and processor type.");
  }

  /** Makes every pass, and notes its totals. Only the driver's run of the model warns. */
  private record Recording<S>(Population<S> all, List<double[]> totals) implements Population<S> {
    @Override
    public long size() {
      return all.size();
    }

    @Override
    public double[] sum(int length, Term<S> term) {
      double[] total = all.sum(length, term);
      totals.add(total.clone());
      return total;
    }

    @Override
    public <T> Population<T> map(Function<S, T> value) {
      return new Recording<>(all.map(value), totals);
    }

    @Override
    public void warn(String message) {}
  }

  private record Replay<S>(Population<S> own, long size, Iterator<double[]> known)
      implements Population<S> {
    @Override
    public double[] sum(int length, Term<S> term) {
      if (!known.hasNext()) {
        throw new NextPass(own.sum(length, term));
      }
      return inStep(known.next(), length);
    }

    @Override
    public void warn(String message) {}
  }

  /** Ends a task's run of the model, with its part of the first sum that is not known yet. */
  private static final class NextPass extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final double[] sums;

    NextPass(double[] sums) {
      super(null, null, false, false);
      this.sums = sums;
    }
  }
}

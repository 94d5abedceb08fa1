package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.contract.AllRows;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.group.GroupPopulation;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The last steps of a {@link SplitRun} whose model makes passes over the rows, so that the pieces
 * carry them. A group is fitted and written in its shard, which gets all its rows, unless the host
 * finds it too large for one task. Then its pieces are {@link #summarised} where they lie, and the
 * host has it {@link #fitted} by passes over them. A fit is written where it is made.
 */
public final class SampledRun<S> {
  private final RunSetup<S> setup;
  private final Summariser.Sampling<S> sampling;

  SampledRun(RunSetup<S> setup, Summariser.Sampling<S> sampling) {
    this.setup = setup;
    this.sampling = sampling;
  }

  /** How many numbers a row takes. */
  public int width() {
    return setup.batchColumns().width();
  }

  /** The piece with a summary in place of its rows. */
  public GroupPiece summarised(GroupPiece piece) {
    return piece.with(sampling.summarise(batches(piece).iterator()));
  }

  private Stream<Batch> batches(GroupPiece piece) {
    return ((CarriedRows) piece.sums).batches(setup.batchColumns());
  }

  /**
   * Merges, fits and writes a shard's groups, one after another.
   *
   * @param spread the hash codes of the groups whose pieces were summarised
   * @return those groups, which are left out
   */
  public List<SpreadGroup<S>> write(
      @Nullable Table previous,
      Iterator<List<GroupPiece>> pieces,
      Set<Integer> spread,
      ShardOutput output) {
    try (Gathering<S> gathered = new Gathering<>(setup, setup.timeline())) {
      RunFacts facts = output.facts();
      gathered.merge(previous, pieces, output.rowNames(), facts, output.monitor());
      Groups groups = gathered.groups;
      IntPredicate waits = group -> spread.contains(groups.hash(group)) && !setup.skips(facts);
      int[] own = IntStream.range(0, groups.size()).filter(waits.negate()).toArray();
      IntFunction<S> fitted = gathered.fitted(facts, output.monitor());
      write(
          Arrays.stream(own).mapToObj(groups::key).toList(),
          k -> gathered.times(own[k]),
          k -> fitted.apply(own[k]),
          output);
      IntFunction<S> summaries = gathered.summaries(facts, output.monitor());
      return IntStream.range(0, groups.size())
          .filter(waits)
          .mapToObj(
              group ->
                  new SpreadGroup<>(
                      groups.key(group), gathered.times(group), summaries.apply(group)))
          .toList();
    }
  }

  /** Fits a group that was left out. Each pass is to add up the {@link #sums} of all pieces. */
  public SpreadGroup<S> fitted(SpreadGroup<S> group, AllRows rows) {
    return sampling.needsRows(group.summary)
        ? new SpreadGroup<>(group.key, group.times, sampling.fitted(group.summary, rows))
        : group;
  }

  public void write(List<SpreadGroup<S>> fitted, ShardOutput output) {
    write(
        fitted.stream().map(group -> group.key).toList(),
        k -> fitted.get(k).times,
        k -> fitted.get(k).summary,
        output);
  }

  private void write(
      List<@Nullable Object[]> keys,
      IntFunction<GroupTimes> times,
      IntFunction<S> summaries,
      ShardOutput output) {
    if (keys.isEmpty()) {
      return; // Without group columns, the writer would take the whole table for a group.
    }
    Learner<S> learner = setup.learner();
    Population<S> groups =
        new GroupPopulation<>(keys.size(), learner.groupsAtOnce(), summaries, output.monitor());
    output.write(setup, keys, times, summaries, learner.fitter(groups, setup.settings().level()));
  }

  /** For each request, of a group of its own, the sums over these pieces. They may be empty. */
  public double[][] sums(List<GroupPiece> pieces, List<SpreadGroup.Request> requests) {
    Groups groups = new Groups(setup.columns().groups);
    groups.of(requests.stream().map(request -> request.key).toList());
    int[] members = groups.of(pieces.stream().map(piece -> piece.key).toList());
    double[][] sums = new double[requests.size()][0];
    for (int i = 0; i < members.length; i++) {
      int group = members[i];
      if (group < requests.size()) {
        sums[group] =
            batches(pieces.get(i))
                .map(requests.get(group).pass::sums)
                .reduce(sums[group], SampledRun::plus);
      }
    }
    return sums;
  }

  /** The sum of two results of a pass, either of which may be empty. It may overwrite the first. */
  public static double[] plus(double[] total, double[] sums) {
    if (total.length == 0) {
      return sums;
    }
    Vectors.addScaled(total, 1, sums, sums.length);
    return total;
  }
}

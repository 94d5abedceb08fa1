package org.bayesnodes.operation.learn;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.GroupPopulation;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.data.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a learner's run, for a host whose rows lie in parts on many machines. It holds no
 * state, so each machine makes its own. The host divides the groups into shards by their {@link
 * Groups#hash hash codes}, carries the steps' results, and adds up their {@link Finding findings}:
 *
 * <ol>
 *   <li>a {@link #reading} of each part, and a {@link #survey} of each shard's history;
 *   <li>once, {@link #settle} on the sums of their facts;
 *   <li>{@link #merge} for each shard;
 *   <li>{@link #fitter}, on a population that sums over all shards;
 *   <li>{@link #write} for each shard.
 * </ol>
 */
public final class SplitRun<S> {
  private final RunSetup<S> setup;

  SplitRun(RunSetup<S> setup) {
    this.setup = setup;
  }

  /** Without any, all rows are one group, so there can be only one shard. */
  public GroupColumns groups() {
    return setup.columns().groups;
  }

  public int groupsAtOnce() {
    return setup.learner().groupsAtOnce();
  }

  /** Whether the previous posterior has rows. */
  public boolean hasHistory() {
    return setup.layout() != null;
  }

  /** Whether each {@link #reading} needs the history of its groups. */
  public boolean skipsCountedRows() {
    TimeSettings time = setup.settings().time();
    return time != null && time.repeats() == Repeats.SKIP;
  }

  public Schema posteriorSchema() {
    return setup.columns().posterior;
  }

  public boolean hasCoefficients() {
    return !setup.learner().coefficientOutputs().isEmpty();
  }

  public Schema coefficientSchema() {
    return setup.columns().coefficients;
  }

  /**
   * {@code counted} is the previous posterior of the part's groups, where rows are to be skipped.
   */
  public PartReading<S> reading(@Nullable Table counted, Monitor monitor) {
    return new PartReading<>(setup, counted, monitor);
  }

  /** Checks a shard of the previous posterior. */
  public RunFacts survey(Table previous, Monitor monitor) {
    try (Gathering<S> gathered = new Gathering<>(setup, setup.timeline())) {
      gathered.restore(previous, monitor);
      gathered.startGuard();
      return gathered.facts(null);
    }
  }

  /** Judges the whole table, whose rows {@code rowNames} names, and gives all facts. */
  public RunFacts settle(
      RunFacts history, RunFacts rows, LongFunction<String> rowNames, Monitor monitor) {
    RunFacts all = history.plus(rows);
    setup.judge(all, monitor);
    Timeline timeline = setup.timeline();
    if (timeline == null || rows.seen == null) {
      return all;
    }
    if (history.newest != null) {
      timeline.restore(history.newest);
    }
    return all.judged(timeline.judge(rows.seen, history.longestStep, rowNames));
  }

  /** Null unless the model samples its rows. Then this takes over once the facts are settled. */
  public @Nullable SampledRun<S> sampled() {
    return setup.summariser() instanceof Summariser.Sampling<S> sampling
        ? new SampledRun<>(setup, sampling)
        : null;
  }

  /** Merges a shard's history, if there is any, and its pieces, in their order. */
  public Shard<S> merge(
      @Nullable Table previous,
      Iterator<List<GroupPiece>> pieces,
      LongFunction<String> rowNames,
      RunFacts facts,
      Monitor monitor) {
    try (Gathering<S> gathered = new Gathering<>(setup, setup.timeline())) {
      gathered.merge(previous, pieces, rowNames, facts, monitor);
      IntFunction<S> summaries = gathered.summaries(facts, monitor);
      Shard<S> shard = new Shard<>();
      for (int group = 0; group < gathered.groups.size(); group++) {
        shard.keys.add(gathered.groups.key(group));
        shard.times.add(gathered.times(group));
        shard.summaries.add(summaries.apply(group));
      }
      return shard;
    }
  }

  /** The groups of some shards. */
  public Population<S> population(List<Shard<S>> shards, Monitor monitor) {
    List<S> all = shards.stream().flatMap(shard -> shard.summaries.stream()).toList();
    return new GroupPopulation<>(all.size(), groupsAtOnce(), all::get, monitor);
  }

  /** Learns what the groups share. Given the same sums, it asks for the same passes. */
  public Learner.Fitter<S> fitter(Population<S> groups) {
    return setup.learner().fitter(groups, setup.settings().level());
  }

  /** Fits a shard's groups, and writes their rows. */
  public void write(Shard<S> shard, Learner.Fitter<S> fitter, ShardOutput output) {
    output.write(setup, shard.keys, shard.times::get, shard.summaries::get, fitter);
  }
}

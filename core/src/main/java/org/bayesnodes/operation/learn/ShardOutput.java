package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Sink;
import org.jspecify.annotations.Nullable;

/**
 * Where some groups of a split run are written.
 *
 * @param facts those of the whole run
 * @param rowNames names the rows of the whole table
 */
public record ShardOutput(
    RunFacts facts,
    LongFunction<String> rowNames,
    Sink posterior,
    Sink coefficients,
    Monitor monitor) {
  <S> void write(
      RunSetup<S> setup,
      List<@Nullable Object[]> keys,
      IntFunction<GroupTimes> times,
      IntFunction<S> summaries,
      Learner.Fitter<S> fitter) {
    Groups groups = new Groups(setup.columns().groups);
    groups.of(keys);
    new PosteriorWriter<>(setup, facts, groups, times, summaries, fitter, rowNames)
        .write(
            setup.learner().groupsAtOnce(), posterior, coefficients, (group, fit) -> {}, monitor);
  }
}

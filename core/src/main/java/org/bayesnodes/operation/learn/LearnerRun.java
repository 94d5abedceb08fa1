package org.bayesnodes.operation.learn;

import java.util.function.Supplier;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.group.GroupPopulation;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** One run of a learner on one machine: restore, read, pool, then fit and write. */
final class LearnerRun {
  private LearnerRun() {}

  static <S> Supplier<Figure> run(
      RunSetup<S> setup,
      Table data,
      @Nullable Table previous,
      Sink posterior,
      Sink coefficients,
      Monitor monitor) {
    Learner<S> learner = setup.learner();
    try (Gathering<S> gathered = new Gathering<>(setup, setup.timeline())) {
      gathered.restore(previous, monitor);
      gathered.startGuard();
      gathered.read(data, monitor);
      RunFacts facts = gathered.facts(null);
      setup.judge(facts, monitor);
      gathered.finish(facts, monitor);
      Groups groups = gathered.groups;
      GroupPopulation<S> population =
          new GroupPopulation<>(
              groups.size(), gathered.groupsAtOnce(), gathered.fitted(facts, monitor), monitor);
      Learner.Fitter<S> fitter = learner.fitter(population, setup.settings().level());
      LearnerPicture picture =
          new LearnerPicture(learner, setup.settings(), groups, gathered.sample);
      new PosteriorWriter<>(
              setup, facts, groups, gathered::times, population::summary, fitter, data::rowName)
          .write(gathered.groupsAtOnce(), posterior, coefficients, picture::offer, monitor);
      return picture::figure;
    }
  }
}

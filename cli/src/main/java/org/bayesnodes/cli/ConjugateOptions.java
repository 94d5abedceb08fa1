package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that the learners of rates and of shares have in common. */
final class ConjugateOptions {
  @Option(
      names = "--threshold",
      paramLabel = "X",
      description = "Adds the probability that the rate or share is above this.")
  @Nullable Double threshold;

  @Mixin HalfLifeOption halfLife = new HalfLifeOption();

  @Option(
      names = "--dispersion",
      paramLabel = "KIND",
      description =
          "automatic (default) widens intervals where counts vary more than chance explains; none never does.")
  DispersionChoice dispersion = DispersionChoice.DEFAULT;

  @Mixin LearningOptions learning = new LearningOptions(new RankingPictureOptions());

  Request.Learn work(Learner<?> learner, double level, Flags flags) {
    return learning.work(learner, learning.settings(flags, level, halfLife.length));
  }

  void learn(Request.Learn work, Path file, Flags flags, Job job) {
    Traits traits = work.learner().recipe().kind().traits();
    learning.learn(
        work,
        file,
        flags,
        job,
        "Mean",
        "Lower",
        "Upper",
        traits.response().total(),
        traits.size().title(),
        "Dispersion Used",
        "P(Above Threshold)");
  }
}

package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that all learners have, and the run that follows from them. */
final class LearningOptions {
  @Option(
      names = "--group",
      paramLabel = "C",
      description = "A column whose values make a group. May be repeated.")
  List<String> groups = new ArrayList<>();

  @Option(
      names = "--previous",
      paramLabel = "POSTERIOR",
      description = "A posterior to continue. An empty file means none.")
  @Nullable Path previous;

  @Option(
      names = "--replace",
      description = "Overwrite a posterior that holds the history of several runs.")
  boolean replace;

  @Option(
      names = "--time",
      paramLabel = "C",
      description = "A column of numbers or dates that guards against counting rows twice.")
  @Nullable String time;

  @Option(
      names = "--repeats",
      paramLabel = "ACTION",
      description =
          "For rows that were counted before, by their times or as a whole file: fail (default), skip or accept.",
      converter = RepeatsWord.class)
  Repeats repeats = Repeats.DEFAULT;

  @Option(
      names = "--accept-time-jumps",
      description =
          "Accept a time far ahead of all earlier ones, which is otherwise taken for a typo.")
  boolean acceptTimeJumps;

  @Option(
      names = "--missing",
      paramLabel = "ACTION",
      description =
          "For rows with a missing value: keep (default), skip or fail. Keep learns from rows that lack only predictors, where the model can, and skips the others.")
  MissingValues missing = LearnerSettings.DEFAULT.missing();

  @Mixin PictureOptions picture;
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  LearningOptions() {
    this(new PictureOptions());
  }

  LearningOptions(PictureOptions picture) {
    this.picture = picture;
  }

  /** "refuse" is a second word for "fail". */
  static final class RepeatsWord implements ITypeConverter<Repeats> {
    @Override
    public Repeats convert(String word) {
      return Converters.word(Repeats.class, word.equalsIgnoreCase("refuse") ? "fail" : word);
    }
  }

  LearnerSettings settings(Flags flags, double level, @Nullable Double halfLife) {
    flags.need("--time", "--accept-time-jumps", "--half-life");

    PosteriorFormatOptions.need(flags, "--previous");
    return new LearnerSettings(
            groups, TimeSettings.of(time, repeats, acceptTimeJumps, halfLife), missing, level)
        .onRepeatedBatch(repeats);
  }

  /** What these flags ask of this learner. */
  Request.Learn work(Learner<?> learner, LearnerSettings settings) {
    Variables variables = learner.recipe().variables();
    List<String> named = groupsAnd(variables.response(), variables.size(), time);
    named.addAll(variables.predictors());
    return new Request.Learn(
        learner,
        settings,
        new CsvInputs(dataFormat.format(), posteriorFormat.format(), named),
        replace);
  }

  /**
   * Learns from the file. The summary shows the posterior's groups and the {@code shown} columns.
   */
  void learn(Request.Learn work, Path file, Flags flags, Job job, String... shown) {
    PictureSettings drawing = picture.settings(flags);
    Learner<?> learner = work.learner();
    CsvInputs inputs = work.inputs();
    CsvTable data = job.data(file, inputs.data(), inputs.named());
    CsvTable earlier = previous == null ? null : job.previous(previous, inputs.posterior());
    if (!replace) {
      job.guardHistory(previous);
    }
    LearnOperation operation =
        new LearnOperation(
            learner, work.settings(), data.schema(), earlier == null ? null : earlier.schema());
    Sink posterior =
        job.table(OutputFolder.POSTERIOR, operation.posteriorSchema(), groupsAnd(shown));
    Sink coefficients =
        learner.coefficientOutputs().isEmpty()
            ? block -> {}
            : job.table(
                "coefficients.csv",
                operation.coefficientSchema(),
                groupsAnd(leading(learner.coefficientOutputs())));
    job.picture(operation.run(data, earlier, posterior, coefficients, job.monitor()), drawing);
  }

  /** The term, and the first four columns of numbers. */
  private static String[] leading(List<Output> coefficients) {
    Stream<Output> numbers =
        coefficients.stream().filter(output -> output.type() == Output.Type.NUMBER).limit(4);
    return Stream.concat(Stream.of(coefficients.get(0)), numbers)
        .map(Output::name)
        .toArray(String[]::new);
  }

  /** The group columns, and then these. */
  private List<String> groupsAnd(@Nullable String... more) {
    return Operation.given(groups, more);
  }
}

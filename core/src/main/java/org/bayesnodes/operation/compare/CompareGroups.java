package org.bayesnodes.operation.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.GroupWarnings;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;

/** The Compare Groups node: each group's rate or share against a baseline, and against the best. */
public final class CompareGroups {
  /** The most groups that are compared with each other. Each takes about 12 kB meanwhile. */
  public static final int GROUP_LIMIT = 10_000;

  private static final Output BASELINE =
      Output.text("Baseline", "the value of the group that this one is compared with.");

  /** The columns that follow the groups. */
  public static final List<Output> OUTPUTS =
      Stream.concat(Stream.of(BASELINE), Verdict.OUTPUTS.stream()).toList();

  /** So many groups take a few milliseconds. */
  private static final int GROUPS_AT_ONCE = 16;

  private final CompareSettings settings;
  private final PosteriorLayout layout;
  private final GroupColumns groupColumns;
  private final int by;
  private final Schema schema;

  /** Checks the settings against the posterior's columns. */
  public CompareGroups(CompareSettings settings, PosteriorLayout posterior) {
    this.settings = settings;
    layout = posterior;
    if (posterior.kind().traits().hasPredictors()) {
      throw new InputException(
          "Only rates and shares can be compared, and this posterior comes from %s. To compare groups in a regression, make the group column a predictor, and read its coefficients."
              .formatted(posterior.kind().node()));
    }
    groupColumns = posterior.groupColumns(null);
    Schema groups = groupColumns.schema();
    if (groups.size() == 0) {
      throw new InputException(
          "The posterior has no group columns, so there is nothing to compare. Learn it with the column that tells the groups apart as a group column.");
    }
    by = settings.by() == null ? groups.size() - 1 : groups.indexOf(settings.by());
    if (by < 0) {
      throw new InputException(
          "The column to compare, '%s', is no group column of the posterior. Those are: %s."
              .formatted(settings.by(), Words.names(groups.names())));
    }
    List<Column> ours = new ArrayList<>(Column.of(Verdict.OUTPUTS));
    ours.add(0, groups.column(by).repeatedAs(BASELINE.name(), groups.column(by).type()));
    schema = groupColumns.before(ours);
  }

  public Schema schema() {
    return schema;
  }

  /** Writes a row for each group, in the posterior's order, and gives the picture. */
  public Supplier<Figure> run(Table table, Sink sink, Monitor monitor) {
    Posterior posterior = new Posterior(table, layout, groupColumns, monitor);
    Groups groups = posterior.groups();
    List<Lineup> lineups = Lineup.of(posterior, by, settings.baseline());
    screen(lineups, posterior);
    posterior.warnings().report(monitor);
    List<Verdict> verdicts = Stream.generate(Verdict::new).limit(groups.size()).toList();
    compare(lineups, posterior, verdicts, monitor);
    for (int from = 0; from < verdicts.size(); from += Scan.BLOCK_ROWS) {
      int to = Math.min(verdicts.size(), from + Scan.BLOCK_ROWS);
      BlockBuilder rows = new BlockBuilder(schema, to - from);
      for (int group = from; group < to; group++) {
        Verdict verdict = verdicts.get(group);
        groups.start(rows, group);
        verdict.write(rows.value(verdict.baseline < 0 ? null : groups.label(verdict.baseline, by)));
      }
      rows.writeTo(sink);
    }
    return () -> figure(groups, verdicts);
  }

  /** Refuses too many groups, and warns of those that lack data, a rival or the baseline. */
  private void screen(List<Lineup> lineups, Posterior posterior) {
    String column = groupColumns.names().get(by);
    GroupWarnings warnings = posterior.warnings();
    for (int group = 0; group < posterior.groups().size(); group++) {
      if (posterior.of(group) != null && Lineup.compared(posterior, group) == null) {
        warnings.remark(group, "there are no data yet, so it is not compared.");
      }
    }
    for (Lineup lineup : lineups) {
      int size = lineup.groups().size();
      if (size > GROUP_LIMIT) {
        throw new InputException(
            "There are %s of '%s' to compare with each other, and the limit is %s. Filter the posterior first."
                .formatted(Words.count(size, "value"), column, Words.count(GROUP_LIMIT, "value")));
      }
      if (lineup.baseline() < 0 || size == 1) {
        String remark =
            size == 1
                ? "there is no other value of '%s' to compare with.".formatted(column)
                : "the baseline has no estimate, so there is no ratio and no difference.";
        lineup.groups().forEach(group -> warnings.remark(group, remark));
      }
    }
  }

  /**
   * The threads share the contrasts, and the thread that receives a lineup's last finds its best.
   */
  private void compare(
      List<Lineup> lineups, Posterior posterior, List<Verdict> verdicts, Monitor monitor) {
    record Part(Lineup lineup, List<Contrast.Side> sides) {}
    List<Contrast.Side> gathered = new ArrayList<>();
    int[] done = {0};
    Runnable progress = () -> monitor.progress("Comparing", (double) done[0] / verdicts.size());
    Consumer<Part> receiver =
        part -> {
          gathered.addAll(part.sides());
          done[0] += part.sides().size();
          progress.run();
          List<Integer> groups = part.lineup().groups();
          if (gathered.size() == groups.size()) {
            Contest contest = new Contest(gathered, settings.better(), progress);
            for (int i = 0; i < groups.size(); i++) {
              verdicts.get(groups.get(i)).set(contest, i);
            }
            gathered.clear();
          }
        };
    try (Pipeline<Part> pipeline = new Pipeline<>(receiver)) {
      for (Lineup lineup : lineups) {
        int size = lineup.groups().size();
        for (int start = 0; start < size; start += GROUPS_AT_ONCE) {
          List<Integer> some =
              lineup.groups().subList(start, Math.min(size, start + GROUPS_AT_ONCE));
          pipeline.submit(() -> new Part(lineup, contrast(lineup, some, posterior, verdicts)));
        }
      }
      pipeline.finish();
    }
  }

  /** Compares some of a lineup's groups with its baseline, and gives their tables. */
  private List<Contrast.Side> contrast(
      Lineup lineup, List<Integer> some, Posterior posterior, List<Verdict> verdicts) {
    int baseline = lineup.baseline() < 0 ? -1 : lineup.groups().get(lineup.baseline());
    Contrast.Side base = baseline < 0 ? null : side(posterior, baseline);
    List<Contrast.Side> sides = new ArrayList<>();
    for (int group : some) {
      Contrast.Side side = base != null && group == baseline ? base : side(posterior, group);
      sides.add(side);
      if (group == baseline) {
        verdicts.get(group).setAsBaseline(group);
      } else if (base != null) {
        verdicts.get(group).set(baseline, new Contrast(base, side), settings.level());
      }
    }
    return sides;
  }

  private static Contrast.Side side(Posterior posterior, int group) {
    return Contrast.Side.of(Objects.requireNonNull(Lineup.compared(posterior, group)));
  }

  private Figure figure(Groups groups, List<Verdict> verdicts) {
    List<Figure.Ratio> ratios = new ArrayList<>();
    Set<String> baselines = new LinkedHashSet<>();
    for (int group = 0; group < verdicts.size(); group++) {
      Verdict verdict = verdicts.get(group);
      if (verdict.baseline >= 0 && verdict.baseline != group) {
        ratios.add(new Figure.Ratio(groups.title(group), verdict.ratio, verdict.ratios));
        baselines.add(Groups.spell(groups.label(verdict.baseline, by)));
      }
    }
    if (ratios.isEmpty()) {
      return new Figure.Empty("There are no groups to compare.");
    }
    Variables variables = layout.variables();
    return new Figure.Comparison(
        Objects.requireNonNull(layout.recipe()).counted()
            + (variables.size() == null ? "" : " per " + variables.size()),
        groupColumns.label(),
        baselines.size() == 1 ? baselines.iterator().next() : "the baseline",
        ratios,
        settings.level());
  }
}

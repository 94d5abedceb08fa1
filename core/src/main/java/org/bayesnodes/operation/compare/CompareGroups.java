package org.bayesnodes.operation.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.GroupWarnings;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.posterior.StoredPeriods;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** The Compare Groups node: each group against a baseline or the average, and against the best. */
public final class CompareGroups {
  /** The most groups that are compared with each other. Each takes about 12 kB meanwhile. */
  public static final int GROUP_LIMIT = 10_000;

  private static final Output BASELINE =
      Output.text(
          "Baseline", "the value of the group that this one is compared with, or 'average'.");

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
          "Only rates, shares and means can be compared, and this posterior is a curve from %s. Learn it without predictors, or make the group column a predictor and read its coefficients."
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
    ours.add(
        0,
        settings.against() == Against.AVERAGE
            ? Column.of(BASELINE, ColumnType.TEXT)
            : groups.column(by).repeatedAs(BASELINE.name(), groups.column(by).type()));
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
    List<Verdict> verdicts = Stream.generate(Verdict::new).limit(groups.size()).toList();
    StoredPeriods periods =
        settings.withinPeriods() && StoredPeriods.areIn(layout)
            ? new StoredPeriods(table, layout, groups, monitor)
            : null;
    compare(lineups, posterior, periods, verdicts, monitor);
    posterior.warnings().report(monitor);
    for (int from = 0; from < verdicts.size(); from += Scan.BLOCK_ROWS) {
      int to = Math.min(verdicts.size(), from + Scan.BLOCK_ROWS);
      BlockBuilder rows = new BlockBuilder(schema, to - from);
      for (int group = from; group < to; group++) {
        Verdict verdict = verdicts.get(group);
        groups.start(rows, group);
        Object baseline = verdict.baseline < 0 ? null : groups.label(verdict.baseline, by);
        verdict.write(rows.value(settings.against() == Against.AVERAGE ? "average" : baseline));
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
      if (posterior.of(group) != null && Lineup.contender(posterior, group) == null) {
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
      List<Lineup> lineups,
      Posterior posterior,
      @Nullable StoredPeriods periods,
      List<Verdict> verdicts,
      Monitor monitor) {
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
        progress.run();
        Standings standings = Standings.of(lineup, posterior, periods, settings.against());
        prepare(standings, verdicts, posterior.warnings());
        int size = standings.overall().size();
        for (int start = 0; start < size; start += GROUPS_AT_ONCE) {
          int from = start;
          int to = Math.min(size, start + GROUPS_AT_ONCE);
          pipeline.submit(() -> new Part(lineup, contrast(standings, from, to, verdicts)));
        }
      }
      pipeline.finish();
    }
  }

  /** Names each group's baseline, settles a lineup without a favourite, and warns. */
  private void prepare(Standings standings, List<Verdict> verdicts, GroupWarnings warnings) {
    List<Integer> groups = standings.lineup().groups();
    boolean averaged = settings.against() == Against.AVERAGE;
    int at = standings.lineup().baseline();
    int baseline = averaged || at < 0 ? -1 : groups.get(at);
    for (int group : groups) {
      verdicts.get(group).baseline = baseline;
      if (standings.overall().isEmpty()) {
        verdicts.get(group).setAsTied(groups.size(), averaged || (at >= 0 && group != baseline));
        warnings.remark(
            group,
            "as in all that it is compared with, there is no event or no variation yet, so there is no favourite.");
      } else if (standings.periods().areSlight()) {
        warnings.remark(
            group,
            "most rows lie in periods that no other group shares, and those do not count. For groups that follow each other in time, choose not to compare within periods (--ignore-periods).");
      }
    }
    for (int apart : standings.periods().apart()) {
      warnings.remark(
          groups.get(apart),
          "the rows share no period with the other groups, so a change over time passes for a difference from them.");
    }
  }

  /** Compares some of a lineup's groups with its baseline or average, and gives their tables. */
  private List<Contrast.Side> contrast(
      Standings standings, int from, int to, List<Verdict> verdicts) {
    Average average = standings.average();
    int baseline = settings.against() == Against.BASELINE ? standings.lineup().baseline() : -1;
    Contrast.Side base =
        baseline < 0 ? null : Contrast.Side.of(standings.fromBaseline().get(baseline));
    List<Contrast.Side> sides = new ArrayList<>();
    for (int i = from; i < to; i++) {
      Verdict verdict = verdicts.get(standings.lineup().groups().get(i));
      ParameterDistribution overall = standings.overall().get(i);
      Contrast.Side side = Contrast.Side.of(overall);
      sides.add(side);
      if (average != null) {
        Contrast contrast = new Contrast(Contrast.Side.of(average.without(i)), side);
        verdict.set(contrast, average.weight(i), hasRatios(side), settings.level());
      } else if (base != null && i == baseline) {
        verdict.setAsBaseline(hasRatios(base));
      } else if (base != null) {
        ParameterDistribution own = standings.fromBaseline().get(i);
        Contrast contrast = new Contrast(base, own.equals(overall) ? side : Contrast.Side.of(own));
        verdict.set(contrast, 0, hasRatios(base), settings.level());
      }
    }
    return sides;
  }

  private static boolean hasRatios(Contrast.Side side) {
    return side.table().link() != Link.IDENTITY;
  }

  private Figure figure(Groups groups, List<Verdict> verdicts) {
    List<Integer> shown =
        IntStream.range(0, verdicts.size())
            .filter(g -> !Double.isNaN(verdicts.get(g).difference) && verdicts.get(g).baseline != g)
            .boxed()
            .toList();
    if (shown.isEmpty()) {
      return new Figure.Empty("There are no groups to compare.");
    }
    boolean differences = shown.stream().anyMatch(g -> Double.isNaN(verdicts.get(g).ratio));
    List<Figure.Ratio> ratios = new ArrayList<>();
    Set<String> baselines = new LinkedHashSet<>();
    for (int group : shown) {
      Verdict verdict = verdicts.get(group);
      ratios.add(
          differences
              ? new Figure.Ratio(groups.title(group), verdict.difference, verdict.differences)
              : new Figure.Ratio(groups.title(group), verdict.ratio, verdict.ratios));
      baselines.add(
          verdict.baseline < 0 ? "the average" : Groups.spell(groups.label(verdict.baseline, by)));
    }
    String size = layout.kind().traits().isDiscrete() ? layout.variables().size() : null;
    return new Figure.Comparison(
        Objects.requireNonNull(layout.recipe()).counted() + (size == null ? "" : " per " + size),
        groupColumns.label(),
        baselines.size() == 1 ? baselines.iterator().next() : "the baseline",
        ratios,
        settings.level(),
        differences);
  }
}

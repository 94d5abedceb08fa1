package org.bayesnodes.bench;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.bayesnodes.bench.AccuracySet.Kind;

/** Default settings on held-out rows of public data, beside an untuned peer. Nothing is timed. */
final class AccuracySection {
  /** A lower ratio means that the peer has broken down, and one such set would decide a mean. */
  private static final double LEAST = 0.5;

  private record Result(AccuracySet set, int rows, AccuracyScore ours, AccuracyScore peer) {
    double error() {
      return ours.error() / peer.error();
    }

    double intervalScore() {
      return ours.intervalScore() / peer.intervalScore();
    }
  }

  private final Site site;
  private final Path prepared;
  private final List<AccuracySet> sets;

  AccuracySection(Site site, Selection selection) throws IOException {
    this.site = site;
    this.prepared = site.root().resolve(".build/accuracy");
    this.sets =
        AccuracySet.list(site.root().resolve("bench/accuracy/sets.csv")).stream()
            .filter(set -> selection.has("accuracy", set.name(), set.kind().word()))
            .toList();
  }

  void run(Failures failures) throws IOException, InterruptedException {
    if (sets.isEmpty()) {
      return;
    }
    List<String> arguments =
        Stream.concat(Stream.of(prepared.toString()), sets.stream().map(AccuracySet::name))
            .toList();
    String versions = Site.output(site.command("bench/accuracy/prepare", arguments)).strip();
    List<Result> results = new ArrayList<>();
    sets.forEach(set -> failures.attempt(set.name(), () -> results.add(score(set))));
    summarise(results, false, "Accuracy on data that the method was not developed on", versions);
    summarise(results, true, "Accuracy on data that the method was developed on", versions);
    list(results);
  }

  private Result score(AccuracySet set) throws IOException {
    List<NamedCsvRecord> rows = set.predict(prepared, site.scratch());
    AccuracyScore ours = AccuracyScore.ours(set.kind(), rows);
    if (!Double.isFinite(ours.error())
        || (set.kind() != Kind.YES_NO && !Double.isFinite(ours.intervalScore()))) {
      throw new IllegalStateException("A row has no finite prediction or interval: " + ours);
    }
    return new Result(set, rows.size(), ours, AccuracyScore.peers(set.kind(), rows));
  }

  private static void summarise(
      List<Result> results, boolean developed, String title, String versions) {
    Markdown table =
        new Markdown(
            title,
            versions
                + " Error and interval score are ours over the peer's, so lower is better. Their means are geometric, and in them no ratio counts as less than a half.",
            List.of(
                "Kind",
                "Sets",
                "Peer",
                "Mean error",
                "Median",
                "Mean without our best set",
                "Our worst set",
                "Mean interval score",
                "Inside our 95% interval",
                "Least",
                "Inside the peer's",
                "Median miss of our total",
                "Largest",
                "Median of the peer's"));
    for (Kind kind : Kind.values()) {
      List<Result> ranked =
          results.stream()
              .filter(each -> each.set().kind() == kind && each.set().developed() == developed)
              .sorted((a, b) -> Double.compare(a.error(), b.error()))
              .toList();
      if (!ranked.isEmpty()) {
        table.row(summary(kind, ranked));
      }
    }
  }

  /** Takes the results in the order of their errors. */
  private static List<String> summary(Kind kind, List<Result> ranked) {
    double[] errors = sorted(ranked, Result::error);
    double[] coverages = sorted(ranked, each -> each.ours().coverage());
    double[] misses = sorted(ranked, each -> Math.abs(each.ours().total() - 1));
    Result worst = ranked.get(ranked.size() - 1);
    return List.of(
        kind.word(),
        Markdown.count(ranked.size()),
        kind.peer,
        ratio(geometricMean(errors)),
        ratio(median(errors)),
        "%s (%s)"
            .formatted(
                ratio(geometricMean(Arrays.copyOfRange(errors, 1, errors.length))),
                ranked.get(0).set().name()),
        "%s (%s)".formatted(ratio(worst.error()), worst.set().name()),
        ratio(geometricMean(sorted(ranked, Result::intervalScore))),
        percent(mean(coverages)),
        percent(Arrays.stream(coverages).min().orElse(Double.NaN)),
        percent(mean(sorted(ranked, each -> each.peer().coverage()))),
        percent(median(misses)),
        percent(Arrays.stream(misses).max().orElse(Double.NaN)),
        percent(median(sorted(ranked, each -> Math.abs(each.peer().total() - 1)))));
  }

  private static void list(List<Result> results) {
    Markdown table =
        new Markdown(
            "Accuracy on each set",
            "A total is the sum of the predictions over that of the held-out outcomes.",
            List.of(
                "Row",
                "Kind",
                "Data",
                "Developed on",
                "Held-out rows",
                "Error",
                "Interval score",
                "Inside our 95% interval",
                "Inside the peer's",
                "Our total",
                "Peer's"));
    for (Result each : results) {
      table.row(
          List.of(
              each.set().name(),
              each.set().kind().word(),
              each.set().source(),
              each.set().developed() ? "yes" : "no",
              Markdown.count(each.rows()),
              ratio(each.error()),
              ratio(each.intervalScore()),
              percent(each.ours().coverage()),
              percent(each.peer().coverage()),
              ratio(each.ours().total()),
              ratio(each.peer().total())));
    }
  }

  /** A figure of the sets to which it applies. */
  private static double[] sorted(List<Result> results, ToDoubleFunction<Result> figure) {
    return results.stream().mapToDouble(figure).filter(x -> !Double.isNaN(x)).sorted().toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }

  private static double geometricMean(double[] ratios) {
    return Math.exp(mean(Arrays.stream(ratios).map(x -> Math.log(Math.max(x, LEAST))).toArray()));
  }

  private static double median(double[] sorted) {
    int n = sorted.length;
    return n == 0 ? Double.NaN : (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
  }

  private static String ratio(double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.3f", value);
  }

  private static String percent(double share) {
    return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}

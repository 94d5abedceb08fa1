package org.bayesnodes.bench;

import static org.bayesnodes.bench.Job.Feature.CONTINUING;
import static org.bayesnodes.bench.Job.Feature.EXPOSURE;
import static org.bayesnodes.bench.Job.Feature.GROUPS;
import static org.bayesnodes.bench.Job.Feature.HALF_LIFE;
import static org.bayesnodes.bench.Job.Feature.LEARNED;
import static org.bayesnodes.bench.Job.Feature.PICTURE;
import static org.bayesnodes.bench.Job.Feature.PREDICTORS;
import static org.bayesnodes.bench.Job.Feature.SCORES;
import static org.bayesnodes.bench.Job.Feature.WEIGHTS;
import static org.bayesnodes.bench.Job.Node.GRID;
import static org.bayesnodes.bench.Job.Node.LEARNER;
import static org.bayesnodes.bench.Job.Node.PREDICTOR;
import static org.bayesnodes.bench.Job.counts;
import static org.bayesnodes.bench.Job.regression;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/** The table of cases that every host runs, at each size. */
public final class Width {
  static final List<String> HOSTS = List.of("core", "cli", "default", "columnar");

  /** A row of the table. */
  public record Case(String name, Job job) {}

  record Size(String name, int rows, int groups, boolean sorted) {}

  static final List<Case> CASES =
      List.of(
          new Case("counts", counts(LEARNER, EXPOSURE)),
          new Case("counts-groups", counts(LEARNER, GROUPS, EXPOSURE)),
          new Case("counts-half-life", counts(LEARNER, GROUPS, EXPOSURE, HALF_LIFE)),
          new Case("counts-learned", counts(LEARNER, GROUPS, EXPOSURE, LEARNED)),
          new Case("counts-continuing", counts(LEARNER, GROUPS, EXPOSURE, CONTINUING)),
          new Case("counts-picture", counts(LEARNER, GROUPS, EXPOSURE, PICTURE)),
          new Case("counts-grid", counts(GRID, GROUPS, EXPOSURE)),
          new Case("counts-scores", counts(PREDICTOR, GROUPS, EXPOSURE, SCORES)),
          new Case("curve", regression(LEARNER)),
          new Case("curve-weights", regression(LEARNER, WEIGHTS)),
          new Case("curve-predictors", regression(LEARNER, PREDICTORS)),
          new Case("curve-picture", regression(LEARNER, PICTURE)),
          new Case("curve-grid-picture", regression(GRID, PICTURE)),
          new Case("curve-scores", regression(PREDICTOR, SCORES)),
          new Case("curve-groups", regression(LEARNER, GROUPS)),
          new Case("curve-continuing", regression(LEARNER, GROUPS, CONTINUING)));

  static final List<Size> SIZES =
      List.of(
          new Size("100 sorted", 100, 5, true),
          new Size("100 shuffled", 100, 5, false),
          new Size("2M sorted", 2_000_000, 10_000, true),
          new Size("2M shuffled", 2_000_000, 10_000, false));

  /** Readies a host for some data. */
  public interface Opener {
    Host open(Data data) throws Exception;
  }

  private Width() {}

  public static List<Case> cases(Selection selection, String host) {
    return CASES.stream().filter(each -> selection.has("width", each.name(), host)).toList();
  }

  static String key(Case each, Size size, String host) {
    return "%s, %s, %s".formatted(each.name(), size.name(), host);
  }

  /**
   * Measures the selected cases, into {@code results}. Cases that can share a table do, and the
   * small sizes come first, which warms the host up.
   */
  public static void measure(Selection selection, String name, Opener opener, Properties results)
      throws Exception {
    for (Size size : SIZES) {
      Clock clock = clock(name, size);
      Map<Data, List<Case>> shared =
          cases(selection, name).stream()
              .collect(
                  Collectors.groupingBy(
                      each -> data(each.job(), size), LinkedHashMap::new, Collectors.toList()));
      for (Map.Entry<Data, List<Case>> entry : shared.entrySet()) {
        Host host = opener.open(entry.getKey());
        for (Case each : entry.getValue()) {
          results.setProperty(key(each, size, name), host.measure(each.job(), clock).text());
        }
      }
    }
  }

  /** Single runs where they take seconds, or where each is a new process and so cold anyway. */
  private static Clock clock(String host, Size size) {
    boolean quick = host.equals("core") || (size.rows() <= 100 && !host.equals("cli"));
    return quick ? new Clock(0.1, 3) : Clock.ONCE;
  }

  /** One of four tables, which has the columns for all cases of its kind and grouping. */
  private static Data data(Job job, Size size) {
    Set<Job.Feature> widest =
        job.ofCounts()
            ? (job.has(GROUPS) ? Set.of(GROUPS, EXPOSURE, HALF_LIFE) : Set.of(EXPOSURE))
            : (job.has(GROUPS) ? Set.of(GROUPS) : Set.of(WEIGHTS, PREDICTORS));
    return new Job(LEARNER, job.kind(), widest)
        .data(size.rows(), job.has(GROUPS) ? size.groups() : 1, size.sorted());
  }
}

package org.bayesnodes.bench;

import java.util.List;
import java.util.Properties;
import org.bayesnodes.bench.Cases.Case;
import org.bayesnodes.bench.Cases.Source;

/** Runs the {@link Cases} on one host, small and large, sorted and shuffled. */
public final class Width {
  static final List<String> HOSTS = List.of("core", "cli", "default", "columnar");

  private static final int SMALL_ROWS = 100;
  private static final int SMALL_GROUPS = 5;

  /** Readies a host for some data. */
  public interface Opener {
    Host open(Data data) throws Exception;
  }

  private Width() {}

  static List<Case> cases(Selection selection, String host) {
    return Cases.ALL.stream().filter(each -> selection.has("width", each.name(), host)).toList();
  }

  public static boolean isSelected(Selection selection, String host) {
    return !cases(selection, host).isEmpty();
  }

  static Data data(Source source, boolean large, boolean sorted) {
    return new Data(
        large ? source.rows : SMALL_ROWS,
        large ? source.groups : Math.min(source.groups, SMALL_GROUPS),
        sorted,
        Cases.columns(source),
        false);
  }

  static String key(String name, Data data, String host) {
    return "%s, %d %s, %s"
        .formatted(name, data.rows(), data.sorted() ? "sorted" : "shuffled", host);
  }

  /** Measures the selected cases, into {@code results}. The small sizes warm the host up. */
  public static void measure(
      Selection selection, String name, Opener opener, Properties results, Failures failures) {
    List<Case> selected = cases(selection, name);
    for (boolean large : List.of(false, true)) {
      for (Source source : selected.stream().map(Case::source).distinct().toList()) {
        List<Case> sharing = selected.stream().filter(each -> each.source() == source).toList();
        for (boolean sorted : List.of(true, false)) {
          Data data = data(source, large, sorted);
          failures.attempt(
              key("the table " + source, data, name),
              () -> {
                Host host = opener.open(data);
                for (Case each : sharing) {
                  String key = key(each.name(), data, name);
                  Clock clock = clock(name, large);
                  failures.attempt(
                      key, () -> results.setProperty(key, host.measure(each.job(), clock).text()));
                }
              });
        }
      }
    }
  }

  /** Single runs where they take seconds, or where each is a new process and so cold anyway. */
  private static Clock clock(String host, boolean large) {
    if (host.equals("core") && large) {
      return new Clock(0.1, 1);
    }
    return large || host.equals("cli") ? Clock.ONCE : new Clock(0.03, 3);
  }
}

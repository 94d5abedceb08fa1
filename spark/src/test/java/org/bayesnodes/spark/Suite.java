package org.bayesnodes.spark;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.spark.ship.Shards;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs all the tests on one cluster of two executors. {@code spark/submit Suite} starts it. */
public final class Suite {
  private static final List<Class<?>> TESTS =
      List.of(
          JarTest.class,
          WireTest.class,
          AgreementTest.class,
          CurvesTest.class,
          OutcomesTest.class,
          ContinuingTest.class,
          PredictingTest.class,
          RefusalTest.class,
          JobTest.class,
          NightsTest.class,
          KnimeTest.class,
          LostExecutorTest.class);

  static ProcessCluster cluster;

  private Suite() {}

  /** Arguments are parts of the names of the classes or tests to run, where not all are wanted. */
  public static void main(String[] names) throws Exception {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    // The tasks are short, so the slower compiler would not pay.
    try (ProcessCluster started =
        new ProcessCluster("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")) {
      cluster = started;
      cluster.grow(2);
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(TESTS.stream().map(DiscoverySelectors::selectClass).toList())
                  .filters(named(names))
                  .build(),
              listener,
              new Progress());
    }
    TestExecutionSummary summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8), 12);
    long failed = summary.getTotalFailureCount();
    System.out.printf("spark: %d passed, %d failed%n", summary.getTestsSucceededCount(), failed);
    System.exit(failed == 0 && summary.getTestsSucceededCount() > 0 ? 0 : 1);
  }

  private static PostDiscoveryFilter named(String[] names) {
    return test ->
        FilterResult.includedIf(
            names.length == 0
                || Arrays.stream(names).anyMatch(test.getUniqueId().toString()::contains));
  }

  /** A session of its own, with the groups in this many shards, or with 0 in as many as needed. */
  static SparkSession session(int shards) {
    SparkSession spark = cluster.spark().newSession();
    if (shards > 0) {
      spark.conf().set(Shards.SETTING, shards);
    }
    return spark;
  }

  private static final class Progress implements TestExecutionListener {
    private long start;

    @Override
    public void executionStarted(TestIdentifier test) {
      start = System.nanoTime();
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      if (test.isTest()) {
        System.out.printf(
            Locale.ROOT,
            "%-10s %5.1f s  %s%n",
            result.getStatus(),
            (System.nanoTime() - start) / 1e9,
            test.getLegacyReportingName());
      }
    }
  }
}

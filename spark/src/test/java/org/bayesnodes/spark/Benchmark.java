package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.bayesnodes.spark.OneMachine.words;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.regression.GeneralizedLinearRegression;
import org.apache.spark.ml.regression.GeneralizedLinearRegressionModel;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataTypes;

/**
 * Times the learners and Spark's own operations on simulated Parquet files, first on two executors
 * and then on one. It prints "NAME EXECUTORS SECONDS" for each, and for each of the regression's
 * passes. {@code bench/run spark} makes a table of that.
 */
public final class Benchmark {
  private static final int GROUPS = 10_000;
  private static final int FILES = 4;
  private static final String RATES = "gamma-poisson --count n --exposure hours --group site";
  private static final String CURVE = "rate-regression --count n --exposure hours --x x";

  /** Times the jobs that are a regression's passes. */
  private static final class PassClock extends SparkListener {
    final List<Double> seconds = new CopyOnWriteArrayList<>();
    private final Map<Integer, Long> starts = new HashMap<>();

    @Override
    public void onJobStart(SparkListenerJobStart job) {
      if (job.stageInfos()
          .exists(stage -> stage.name().contains(SpreadFits.class.getSimpleName()))) {
        starts.put(job.jobId(), job.time());
      }
    }

    @Override
    public void onJobEnd(SparkListenerJobEnd job) {
      Long start = starts.remove(job.jobId());
      if (start != null) {
        seconds.add((job.time() - start) / 1e3);
      }
    }
  }

  private final SparkSession spark;
  private List<Double> lastPasses = List.of();
  private final String all;
  private final String warmUp;

  private Benchmark(SparkSession spark, long rows) {
    this.spark = spark;
    all = simulate(rows);
    warmUp = simulate(rows / 50);
  }

  /** Takes the number of rows. */
  public static void main(String[] arguments) throws Exception {
    try (ProcessCluster cluster = new ProcessCluster("-Xms2g", "-Xmx2g", "-XX:+UseSerialGC")) {
      cluster.grow(2);
      Benchmark benchmark = new Benchmark(cluster.spark(), Long.parseLong(arguments[0]));
      Answers onTwo = benchmark.run(2);
      cluster.stopLast();
      benchmark.run(1).assertAgree();
      onTwo.assertAgree();
    }
  }

  /** Each row has any of the sites. Its rate is the site's own, times exp(x). */
  private String simulate(long rows) {
    spark
        .udf()
        .register(
            "poisson",
            (UDF2<Long, Double, Long>)
                (seed, mean) -> Simulated.poisson(new SplittableRandom(seed), mean),
            DataTypes.LongType);
    String folder = OneMachine.newFolder().resolve("rows").toString();
    spark
        .range(0, rows, 1, FILES)
        .selectExpr(
            "id",
            "floor(rand(1) * " + GROUPS + ") g",
            "round(0.5 + 2 * rand(2), 2) hours",
            "round(rand(3), 4) x")
        .selectExpr(
            "concat('site ', g) site",
            "hours",
            "x",
            "poisson(id, (0.8 + g % 5 / 10) * exp(x) * hours) n")
        .write()
        .parquet(folder);
    return folder;
  }

  private record Answers(Row sums, Row rates, double curve, double peer) {
    void assertAgree() {
      assertThat(rates.getDouble(0)).isEqualTo((double) sums.getLong(0));
      assertThat(rates.getDouble(1)).isCloseTo(sums.getDouble(1), withinPercentage(1e-7));
      assertThat(curve).isCloseTo(peer, withinPercentage(1));
    }
  }

  private Answers run(int executors) {
    Row sums = time("sum", executors, 3, Benchmark::sums);
    Row rates = time("rates", executors, 3, Benchmark::rates);
    double curve = time("rate-curve", executors, 1, this::curve);
    for (int pass = 0; pass < lastPasses.size(); pass++) {
      System.out.println("pass-" + (pass + 1) + " " + executors + " " + lastPasses.get(pass));
    }
    return new Answers(sums, rates, curve, time("mllib", executors, 1, Benchmark::peer));
  }

  /**
   * Prints the median time from the files to the answer, after two runs on a fiftieth of the rows.
   */
  private <T> T time(String name, int executors, int runs, Function<Dataset<Row>, T> work) {
    T answer = null;
    for (int run = 0; run < 2; run++) {
      answer = work.apply(spark.read().parquet(warmUp));
    }

    double[] seconds = new double[runs];
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      answer = work.apply(spark.read().parquet(all));
      seconds[run] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds);
    String line = name + " " + executors + " " + seconds[runs / 2];
    System.out.println(line);
    System.err.println(
        "spark: "
            + line
            + " s, answer "
            + answer); // As progress, since the table comes minutes later.
    return answer;
  }

  private static Row sums(Dataset<Row> rows) {
    return totals(rows.groupBy("site").sum("n", "hours").toDF("site", "Events", "Exposure"));
  }

  private static Row rates(Dataset<Row> rows) {
    try (Learned learned = BayesNodes.learn(rows, words(RATES))) {
      return totals(learned.posterior());
    }
  }

  /** The maximum keeps Spark from leaving out the grouping. */
  private static Row totals(Dataset<Row> groups) {
    return groups.selectExpr("sum(Events)", "sum(Exposure)", "max(Events)").first();
  }

  /** The rate at x = 0.5. */
  private double curve(Dataset<Row> rows) {
    PassClock clock = new PassClock();
    lastPasses = clock.seconds;
    spark.sparkContext().addSparkListener(clock);
    try (Learned learned = BayesNodes.learn(rows, words(CURVE))) {
      return BayesNodes.predict(learned.posterior(), spark.sql("SELECT 0.5d AS x, 1d AS hours"))
          .rows()
          .first()
          .<Double>getAs("Prediction");
    } finally {
      spark.sparkContext().removeSparkListener(clock);
    }
  }

  private static double peer(Dataset<Row> rows) {
    GeneralizedLinearRegressionModel model =
        new GeneralizedLinearRegression()
            .setFamily("poisson")
            .setLabelCol("n")
            .setOffsetCol("shift")
            .fit(
                new VectorAssembler()
                    .setInputCols(new String[] {"x"})
                    .setOutputCol("features")
                    .transform(rows.selectExpr("n", "x", "log(hours) AS shift")));
    return Math.exp(model.intercept() + 0.5 * model.coefficients().apply(0));
  }
}

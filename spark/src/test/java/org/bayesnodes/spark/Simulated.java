package org.bayesnodes.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Simulated rows, which a test hands both to Spark and, as a file, to the command line. */
record Simulated(StructType struct, List<Row> rows) {
  static final LocalDate START = LocalDate.of(2026, 1, 1);

  static Simulated of(String columns, Row... rows) {
    return new Simulated(StructType.fromDDL(columns), List.of(rows));
  }

  /** Two thirds of the rows are in one group, some keys and values are missing. */
  private static String site(Random random, int groups) {
    int drawn = random.nextInt(3) > 0 ? 0 : random.nextInt(groups);
    return drawn == 1 ? null : "site " + drawn;
  }

  /** Counts that vary more than Poisson counts, and shares, over 60 days in no order. */
  static Simulated counts(long seed, int size, int firstDay) {
    return counts(seed, size, 30, firstDay);
  }

  static Simulated counts(long seed, int size, int sites, int firstDay) {
    Random random = new Random(seed);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String site = site(random, sites);
      Integer line = random.nextInt(10) == 0 ? null : random.nextInt(2);
      double rate = 0.5 + Math.floorMod(Objects.hashCode(site), 7);
      double hours = 0.25 * (1 + random.nextInt(12));
      long events = poisson(random, rate * hours * Math.exp(0.4 * random.nextGaussian()));
      rows.add(
          RowFactory.create(
              site,
              line,
              START.plusDays(firstDay + random.nextInt(60)),
              random.nextInt(100) == 0 ? null : events,
              random.nextInt(150) == 0 ? null : hours,
              events + 1 + random.nextInt(20)));
    }
    return new Simulated(
        StructType.fromDDL("site string, line int, day date, n long, hours double, trials long"),
        rows);
  }

  /** A wavy curve with a shift for each level of a category, as a measurement and as a count. */
  static Simulated curves(long seed, int size, int groups, int firstDay) {
    Random random = new Random(seed);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      double x = 10 * random.nextDouble();
      int level = random.nextInt(3);
      double mean = Math.sin(x) + 0.1 * x + 0.4 * level;
      rows.add(
          RowFactory.create(
              site(random, groups),
              START.plusDays(firstDay + random.nextInt(60)),
              x,
              "kind " + level,
              1.0 + random.nextInt(3),
              mean + (0.2 + 0.03 * x) * random.nextGaussian(),
              poisson(random, Math.exp(mean))));
    }
    return new Simulated(
        StructType.fromDDL(
            "site string, day date, x double, kind string, w double, y double, n long"),
        rows);
  }

  static long poisson(RandomGenerator random, double mean) {
    long events = 0;
    for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
      events++;
    }
    return events;
  }

  Simulated sortedBy(String column) {
    Comparator<Row> order =
        Comparator.comparingDouble(row -> row.<Double>getAs(struct.fieldIndex(column)));
    return new Simulated(struct, rows.stream().sorted(order).toList());
  }

  /** The rows in order in this many partitions, of which every third is empty. */
  Dataset<Row> frame(SparkSession spark, int partitions) {
    int[] filled =
        IntStream.range(0, partitions).filter(i -> partitions == 1 || i % 3 > 0).toArray();
    List<ArrayList<Row>> parts = Stream.generate(ArrayList<Row>::new).limit(partitions).toList();
    for (int i = 0; i < rows.size(); i++) {
      parts.get(filled[(int) ((long) i * filled.length / rows.size())]).add(rows.get(i));
    }
    return spark.createDataFrame(
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .parallelize(parts, partitions)
            .flatMap(List::iterator),
        struct);
  }

  Path csv() {
    Stream<String> lines =
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> Objects.toString(row.get(i), ""))
                        .collect(Collectors.joining(",")));
    try {
      return Files.write(
          Files.createTempFile("data", ".csv"),
          Stream.concat(Stream.of(String.join(",", struct.fieldNames())), lines).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

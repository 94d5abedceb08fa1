package org.bayesnodes.bench;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.SplittableRandom;
import org.bayesnodes.data.table.ColumnType;

/**
 * One row of {@link Data}. A cell does not depend on which other columns are asked for. Fractions
 * have six decimals, as measured values in a file might.
 */
final class SimulatedRow {
  static final long SEED = 20_260_101;

  /** A missing number. */
  static final Double GAP = Double.NaN;

  private static final double NOISE_SD = 0.3;
  private static final int FEW_LEVELS = 8;
  private static final int MANY_LEVELS = 200;
  private static final int MOST_DAYS = 2000;
  private static final LocalDate FIRST_DAY = LocalDate.of(2020, 1, 1);

  private static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

  private final long seed;
  private final boolean heldOut;
  private final int group;
  private final int time;
  private final int day;
  private final double level;
  private final double exposure;
  private final double x;
  private final int count;
  private final double x2;
  private final double x3;
  private final double noise;
  private final double weight;

  /** The row at an index among groups of this size. */
  SimulatedRow(int index, int size, boolean heldOut) {
    seed = SEED + index + (heldOut ? 1L << 40 : 0);
    this.heldOut = heldOut;
    group = index / size;
    time = index % size;
    // A short series has a row on every second day, and a long one many rows a day.
    day = (int) Math.min(2L * time, (long) time * MOST_DAYS / size);
    level = new SplittableRandom(-SEED - group).nextGaussian();
    SplittableRandom random = new SplittableRandom(seed);
    exposure = rounded(random.nextDouble(0.5, 2));
    x = rounded(2 * (time + random.nextDouble()) / size - 1);
    count = poisson(rate() * exposure, random);
    x2 = rounded(random.nextDouble());
    x3 = rounded(random.nextDouble());
    noise = random.nextGaussian();
    weight = rounded(random.nextDouble(0.5, 2));
  }

  static ColumnType type(String column) {
    return switch (column) {
      case "group", "few", "many", "c1", "c2", "region", "customer" -> ColumnType.TEXT;
      case "stamp" -> ColumnType.ZONED_DATE_TIME;
      case "count", "lumpy", "events", "visits", "trials", "successes", "time" -> ColumnType.INT;
      case "bought", "churned" -> ColumnType.INT;
      case "date", "month", "day" -> ColumnType.DATE;
      default -> ColumnType.DOUBLE;
    };
  }

  Object cell(String column) {
    return switch (column) {
      case "group" -> "site-" + group;
      case "few" -> "kind-" + many() % FEW_LEVELS;
      case "many" -> "part-" + many();
      case "region" -> "region-" + customer() % 100;
      case "customer" -> "customer-" + customer();
      case "time" -> time;
      case "stamp" -> FIRST_DAY.plusDays(day).atTime((int) (x2 * 24) % 24, 0).atZone(ZONE);
      case "gappy" -> x3 < 0.1 ? GAP : x2;
      case "date" -> FIRST_DAY.plusDays(day);
      case "exposure" -> exposure;
      case "weight" -> weight;
      case "x" -> x;
      case "x2" -> x2;
      case "x3" -> x3;
      case "count" -> count;
      case "lumpy" -> negativeBinomial(rate() * exposure);
      case "events" -> negativeBinomial(exposure * Math.exp(logRate()));
      case "visits" -> negativeBinomial(exposure * Math.exp(1 + seasons() / 2));
      case "trials" -> trials();
      case "successes" -> successes();
      case "y" -> rounded(Math.sin(5 * x) + level + NOISE_SD * noise);
      case "wavy" -> rounded(Math.sin(5 * x) + level + NOISE_SD * Math.exp(x) * noise);
      case "line" -> rounded(2 * x + x * x * x / 2 + level + NOISE_SD * noise);
      case "mixed" -> rounded(Math.sin(5 * x) + categoryEffect() + NOISE_SD * noise);
      case "seasonal" -> rounded(x + seasons() + NOISE_SD * noise);
      case "bought" -> chance() * (1 + Math.exp(2.5 - logRate())) < 1 ? 1 : 0;
      case "amount" -> amount();
      case "month", "day", "monthly", "daily" -> new SeriesRow(group, time, heldOut).cell(column);
      default -> new WideRow(seed + (1L << 43)).cell(column);
    };
  }

  private double rate() {
    return 3 * Math.exp(level / 2);
  }

  private double logRate() {
    return 0.5 + Math.sin(3 * x) / 2 + 3 * (x2 - 0.5) * (x2 - 0.5) + categoryEffect();
  }

  private int many() {
    return (int) (x3 * MANY_LEVELS) % MANY_LEVELS;
  }

  /** One of 100,000, whatever the row's group. */
  private int customer() {
    return new SplittableRandom(seed + (1L << 46)).nextInt(100_000);
  }

  private double categoryEffect() {
    return Math.sin(many() % FEW_LEVELS) / 2;
  }

  private double seasons() {
    return Math.sin(2 * Math.PI * day / 365.2425) + (day % 7 >= 5 ? 0.5 : 0);
  }

  private double chance() {
    return new SplittableRandom(seed + (1L << 44)).nextDouble();
  }

  /** The sum of a few claims of exponential size, and so often 0. */
  private double amount() {
    SplittableRandom random = new SplittableRandom(seed + (1L << 45));
    double sum = 0;
    for (int claims = poisson(Math.exp(logRate() - 2), random); claims > 0; claims--) {
      sum += 500 * random.nextExponential();
    }
    return rounded(sum);
  }

  private int trials() {
    return (int) (20 * exposure);
  }

  private int successes() {
    double share = 1 / (1 + Math.exp(1.5 - level / 2));
    SplittableRandom random = new SplittableRandom(seed + (1L << 41));
    int successes = 0;
    for (int trial = 0; trial < trials(); trial++) {
      successes += random.nextDouble() < share ? 1 : 0;
    }
    return successes;
  }

  /** A Poisson count whose mean has a Gamma factor of shape 2, so its variance is μ + μ²/2. */
  private int negativeBinomial(double mean) {
    SplittableRandom random = new SplittableRandom(seed + (1L << 42));
    return poisson(mean * (random.nextExponential() + random.nextExponential()) / 2, random);
  }

  private static int poisson(double mean, SplittableRandom random) {
    int events = 0;
    for (double wait = random.nextExponential(); wait < mean; wait += random.nextExponential()) {
      events++;
    }
    return events;
  }

  static double rounded(double number) {
    return Math.round(number * 1e6) / 1e6;
  }
}

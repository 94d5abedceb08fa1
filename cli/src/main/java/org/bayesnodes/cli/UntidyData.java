package org.bayesnodes.cli;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Random;

/** The demo's simulated files. They are the same on every machine. */
final class UntidyData {
  private UntidyData() {}

  /**
   * Bills by consumption: most households are small, the noise grows, and three bills are mistyped.
   */
  static String bills() {
    Random random = new Random(7);
    StringBuilder text = new StringBuilder("Consumption,Bill\n");
    for (int row = 0; row < 240; row++) {
      double use = 1 + 59 * StrictMath.pow(random.nextDouble(), 2);
      double tariff = 40 + 1.2 * use + 45 / (1 + StrictMath.exp((24 - use) / 2));
      double bill = tariff + (1.5 + 0.25 * use) * random.nextGaussian() + (row % 80 == 40 ? 90 : 0);
      text.append(String.format(Locale.ROOT, "%.1f,%.2f\n", use, bill));
    }
    return text.toString();
  }

  /** A year of a spare part's daily demand: orders are rare, and some of them are large. */
  static String demand() {
    Random random = new Random(7);
    StringBuilder text = new StringBuilder("Day,Demand\n");
    for (int day = 0; day < 365; day++) {
      int pieces =
          random.nextDouble() < 0.45 ? 1 + (int) (-5 * StrictMath.log(1 - random.nextDouble())) : 0;
      text.append(LocalDate.of(2025, 1, 1).plusDays(day)).append(',').append(pieces).append('\n');
    }
    return text.toString();
  }
}

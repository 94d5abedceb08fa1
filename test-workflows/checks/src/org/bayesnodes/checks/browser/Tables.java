package org.bayesnodes.checks.browser;

import java.time.LocalDate;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.bayesnodes.checks.nodes.Sample;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;

/** The analyst's tables, made from rules that the scenarios expect to get back. */
final class Tables {
  static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
  static final int SALES_DAYS = 140;

  private final int rows;
  private Sample sample = new Sample(Map.of());

  private Tables(int rows) {
    this.rows = rows;
  }

  /**
   * Ten days of 100 policy years for each region and vehicle. Cars in the north have 0.1 claims a
   * year. The south has twice as many, and vans three times.
   */
  static Sample claims() {
    return new Tables(40)
        .dates("day", row -> row / 4)
        .texts("region", row -> row % 4 < 2 ? "north" : "south")
        .texts("vehicle", row -> row % 2 == 0 ? "car" : "van")
        .counts("policies", row -> 120)
        .numbers("policy years", row -> 100)
        .counts("claims", row -> 10 * (1 + row % 4 / 2) * (1 + row % 2 * 2) + swing(row / 4))
        .sample;
  }

  /** Ten days of 1,000 visitors for each variant, of whom 5% buy in A and 6% in B. */
  static Sample visits() {
    return new Tables(20)
        .dates("day", row -> row / 2)
        .texts("variant", row -> row % 2 == 0 ? "A" : "B")
        .counts("visitors", row -> 1000)
        .counts("orders", row -> 50 + 10 * (row % 2) + swing(row / 2))
        .sample;
  }

  /** Two stores' {@link #expectedSales} on these days, with noise of SD 2. The date is last. */
  static Sample sales(int firstDay, int days) {
    Random noise = new Random(firstDay);
    int first = 2 * firstDay;
    return new Tables(2 * days)
        .texts("store", row -> row % 2 == 0 ? "harbour" : "station")
        .numbers("temperature", row -> temperature(first + row))
        .numbers("sales", row -> expectedSales(first + row) + 2 * noise.nextGaussian())
        .dates("date", row -> firstDay + row / 2)
        .sample;
  }

  /** A trend, a weekly wave, 2 for each degree, and 30 more at the station. */
  static double expectedSales(int row) {
    int day = row / 2;
    return 100
        + 0.1 * day
        + 10 * Math.sin(2 * Math.PI * day / 7)
        + 2 * temperature(row)
        + 30 * (row % 2);
  }

  /** Each dose from 1 to 10 twice, with signals 0.5 above and below the line 2 + 3 dose. */
  static Sample standards() {
    return new Tables(20)
        .numbers("dose", row -> 1 + (row >> 1))
        .numbers("signal", row -> 2 + 3 * (1 + (row >> 1)) + swing(row) / 2.0)
        .numbers("bath", row -> 20 + row % 3)
        .sample;
  }

  /** A hundred customers in each of the shops 101 to 103, of whom 20, 70 and 10 have left. */
  static Sample customers() {
    int[] left = {20, 70, 10};
    return new Tables(300)
        .counts("shop", row -> 101 + row % 3)
        .texts("status", row -> row / 3 < left[row % 3] ? "Left" : "Stayed")
        .sample;
  }

  /** A table of one column. */
  static Sample column(String name, double... values) {
    return new Tables(values.length).numbers(name, row -> values[row]).sample;
  }

  private static double temperature(int row) {
    return 10 + row * 7 % 17;
  }

  /** Up and down by turns, so that it cancels. */
  private static int swing(int step) {
    return step % 2 == 0 ? 1 : -1;
  }

  private Tables texts(String name, IntFunction<String> text) {
    return with(name, StringCell.TYPE, row -> new StringCell(text.apply(row)));
  }

  private Tables counts(String name, IntUnaryOperator count) {
    return with(name, IntCell.TYPE, row -> new IntCell(count.applyAsInt(row)));
  }

  private Tables numbers(String name, IntToDoubleFunction number) {
    return with(name, DoubleCell.TYPE, row -> new DoubleCell(number.applyAsDouble(row)));
  }

  private Tables dates(String name, IntUnaryOperator day) {
    return with(
        name,
        LocalDateCellFactory.TYPE,
        row -> LocalDateCellFactory.create(FIRST_DAY.plusDays(day.applyAsInt(row))));
  }

  private Tables with(String name, DataType type, IntFunction<DataCell> cell) {
    sample = sample.with(name, type, rows, cell);
    return this;
  }
}

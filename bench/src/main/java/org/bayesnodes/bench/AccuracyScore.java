package org.bayesnodes.bench;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.bench.AccuracySet.Kind;

/**
 * How well one side predicted a set's held-out rows. A figure that does not apply is NaN.
 *
 * @param error the root mean square, or for yes or no the log loss
 * @param intervalScore the mean width of the 95% intervals, plus 2 / 0.05 times any miss
 * @param coverage the share of rows inside those intervals
 * @param total the sum of the predictions over that of the outcomes
 */
record AccuracyScore(double error, double intervalScore, double coverage, double total) {
  static AccuracyScore ours(Kind kind, List<NamedCsvRecord> rows) {
    return of(kind, rows, "Prediction", "Lower", "Upper");
  }

  static AccuracyScore peers(Kind kind, List<NamedCsvRecord> rows) {
    return of(kind, rows, "Peer", "Peer Lower", "Peer Upper");
  }

  private static AccuracyScore of(
      Kind kind, List<NamedCsvRecord> rows, String prediction, String low, String high) {
    double[] y = numbers(rows, "Outcome");
    double[] mean = numbers(rows, prediction);
    // Outcomes of both signs may add up to nearly nothing, and the ratio then says nothing.
    double total =
        Arrays.stream(y).allMatch(value -> value >= 0)
            ? Arrays.stream(mean).sum() / Arrays.stream(y).sum()
            : Double.NaN;
    if (kind == Kind.YES_NO) {
      double logLoss = average(y, i -> -Math.log(y[i] == 1 ? mean[i] : 1 - mean[i]));
      return new AccuracyScore(logLoss, Double.NaN, Double.NaN, total);
    }
    double[] lower = numbers(rows, low);
    double[] upper = numbers(rows, high);
    IntToDoubleFunction miss = i -> Math.max(0, Math.max(lower[i] - y[i], y[i] - upper[i]));
    return new AccuracyScore(
        Math.sqrt(average(y, i -> Math.pow(y[i] - mean[i], 2))),
        average(y, i -> upper[i] - lower[i] + 40 * miss.applyAsDouble(i)),
        1 - average(y, i -> Math.signum(miss.applyAsDouble(i))),
        total);
  }

  private static double average(double[] rows, IntToDoubleFunction value) {
    return IntStream.range(0, rows.length).mapToDouble(value).average().orElseThrow();
  }

  private static double[] numbers(List<NamedCsvRecord> rows, String column) {
    return rows.stream()
        .map(row -> row.getField(column))
        .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
        .toArray();
  }
}

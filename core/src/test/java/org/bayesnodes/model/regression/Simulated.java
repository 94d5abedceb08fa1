package org.bayesnodes.model.regression;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.fit.Regression;
import org.bayesnodes.engine.fit.Request;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.sample.Layout;
import org.bayesnodes.engine.sample.RowSample;
import org.bayesnodes.math.distribution.Distribution;

/** Seeded rows, and short ways to fit them with the automatic shape. */
final class Simulated {
  static final double YEAR = 365.2425;

  private Simulated() {}

  static double[] column(int rows, IntToDoubleFunction value) {
    return IntStream.range(0, rows).mapToDouble(value).toArray();
  }

  static List<String> levels(int count) {
    return IntStream.range(0, count).mapToObj("level %04d"::formatted).toList();
  }

  static Input category(String name, int rows, int levels, Random random) {
    return Input.category(name, column(rows, i -> random.nextInt(levels)), levels(levels));
  }

  static RowSample sample(double[] y, double[] weights, List<Input> inputs) {
    var variables =
        new Variables(
            inputs.stream().map(Input::name).toList(),
            "y",
            null,
            inputs.stream().collect(Collectors.toMap(Input::name, Input::kind)));
    var rows =
        new Rows(
            inputs.stream().map(Input::values).toArray(double[][]::new),
            weights,
            inputs.stream().map(Input::levels).toList());
    return RowSample.of(
        new Layout(variables, null, Double.POSITIVE_INFINITY),
        new Batch(rows, y, null, null, y.length),
        null);
  }

  static Findings fit(double[] y, double[] weights, List<String> seasons, List<Input> inputs) {
    return fit(sample(y, weights, inputs).sorted(), seasons, null);
  }

  static Findings fit(RowSample rows, List<String> seasons, Regression.AllObservations all) {
    var request =
        new Request(
            rows.variables(),
            rows.layout().predictors(),
            seasons,
            seasons.isEmpty(),
            true,
            true,
            false,
            Map.of());
    return Regression.fit(request, rows.observations(), AutomaticShape.METHOD::likelihoods, all);
  }

  static Findings fit(double[] y, Input... inputs) {
    return fit(y, null, List.of(), List.of(inputs));
  }

  static Findings fit(double[] x, double[] y) {
    return fit(y, Input.number("x", x));
  }

  private static Expectation expected(Findings fit, double weight, double[] x) {
    return fit.curve().cursor().at(Arrays.copyOf(x, fit.curve().variables().size()), weight);
  }

  static Distribution weighted(Findings fit, double weight, double... x) {
    return fit.curve().likelihood().observation(expected(fit, weight, x));
  }

  static Distribution at(Findings fit, double... x) {
    return weighted(fit, 1, x);
  }

  static Distribution mean(Findings fit, double... x) {
    return fit.curve().likelihood().curve(expected(fit, 1, x));
  }

  static Distribution coefficient(Findings fit, String term) {
    return fit.coefficients().stream()
        .filter(row -> row.term().equals(term))
        .findFirst()
        .orElseThrow()
        .onMean();
  }

  static byte[] bytes(Findings fit) {
    var bytes = new ByteArrayOutputStream();
    try {
      fit.curve().write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static boolean covers(Distribution distribution, double value) {
    return distribution.atMost(value) >= 0.025 && distribution.atLeast(value) >= 0.025;
  }
}

package org.bayesnodes.engine.additive;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.math.distribution.Distribution;

/** Seeded rows, and short ways to fit them. */
final class Simulated {
  static final double YEAR = 365.2425;

  private Simulated() {}

  static double[] column(int rows, IntToDoubleFunction value) {
    return IntStream.range(0, rows).mapToDouble(value).toArray();
  }

  static List<String> levels(int count) {
    return IntStream.range(0, count).mapToObj("level %03d"::formatted).toList();
  }

  static Variable category(String name, int rows, int levels, Random random) {
    return Variable.category(name, column(rows, i -> random.nextInt(levels)), levels(levels));
  }

  static AutomaticCurve fit(double[] y, Variable... variables) {
    return AutomaticCurve.fit(Observations.of(Arrays.asList(variables), "y", y).build());
  }

  static AutomaticCurve fit(double[] x, double[] y) {
    return fit(y, Variable.number("x", x));
  }

  static Distribution at(AutomaticCurve curve, double... x) {
    return curve.model().observation(x, 1);
  }

  static Distribution coefficient(AutomaticCurve curve, String term) {
    return curve.fit().coefficients().stream()
        .filter(coefficient -> coefficient.term().equals(term))
        .findFirst()
        .orElseThrow()
        .distribution();
  }

  static boolean covers(Distribution distribution, double value) {
    return distribution.atMost(value) >= 0.025 && distribution.atLeast(value) >= 0.025;
  }
}

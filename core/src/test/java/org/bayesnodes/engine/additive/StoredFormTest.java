package org.bayesnodes.engine.additive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.bayesnodes.engine.additive.Simulated.YEAR;
import static org.bayesnodes.engine.additive.Simulated.category;
import static org.bayesnodes.engine.additive.Simulated.column;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFormTest {
  private static final int ROWS = 800;

  /** A letter for each predictor: a number, one close to the first, days, or 5 or 200 levels. */
  private static Observations rows(String kinds) {
    var random = new Random(kinds.hashCode());
    Variable[] x = new Variable[kinds.length()];
    for (int j = 0; j < x.length; j++) {
      x[j] =
          switch (kinds.charAt(j)) {
            case 'n' -> Variable.number("n" + j, random.doubles(ROWS, 0, 9).toArray());
            case 'r' ->
                Variable.number(
                    "r", column(ROWS, i -> x[0].values()[i] + 0.3 * random.nextGaussian()));
            case 'd' -> Variable.date("day", column(ROWS, i -> 2 * i));
            case 'c' -> category("c" + j, ROWS, 5, random);
            default -> category("many" + j, ROWS, 200, random);
          };
    }
    double[] y =
        column(
            ROWS,
            i ->
                Arrays.stream(x).mapToDouble(v -> Math.sin(v.values()[i])).sum()
                    + (0.1 + 0.3 * i / ROWS) * random.nextGaussian());
    return Observations.of(List.of(x), "y", y)
        .seasons(kinds.startsWith("d") ? List.of(7.0, 2 * Math.PI, YEAR) : List.of())
        .build();
  }

  @ParameterizedTest
  @ValueSource(strings = {"n", "nnn", "dnn", "nmm"})
  void fitsACellAndPredictsAlike(String kinds) {
    var data = rows(kinds);
    var model = AutomaticCurve.fit(data).model();
    byte[] bytes = model.toBytes();
    assertThat(bytes.length).isLessThanOrEqualTo(AdditiveModel.STORED_BYTES);
    var read = AdditiveModel.fromBytes(bytes, StudentNoise::read);
    assertThat(read.domains()).isEqualTo(model.domains());
    for (int i = 0; i < ROWS; i += 37) {
      double[] x = data.x(i);
      x[0] *= 1.3;
      assertThat(read.observation(x, 2).score(1)).isEqualTo(model.observation(x, 2).score(1));
    }
    assertThatThrownBy(
            () ->
                AdditiveModel.fromBytes(Arrays.copyOf(bytes, bytes.length - 1), StudentNoise::read))
        .isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"n", "nr", "nnn", "ncc", "mn", "nrnnc"})
  void theTableGivesTheVarianceOfTheFullCovariance(String kinds) {
    var data = rows(kinds);
    var design = new Design(data.terms().ofCurve(false), data.columns(), ROWS);
    var working = new WorkingRows(data.multiplicities(), new double[ROWS], true, 0);
    for (int i = 0; i < ROWS; i++) {
      working.set(i, data.y(i), 1);
    }
    var solver = new Solver(design, working);
    solver.load();
    solver.climb(ShapeSearch.flexibleStart(design.terms()), 10);
    var table =
        Tabulation.of(data, design, solver.covariance(), kinds.length() > 3 ? 12_000 : 3500);
    double error = 0;
    for (int i = 0; i < ROWS; i++) {
      double exact = Math.sqrt(design.rows().quadratic(design.shape(), solver.covariance(), i));
      assertThat(Math.sqrt(table.at(data.x(i)))).isCloseTo(exact, withinPercentage(20));
      error += Math.abs(Math.sqrt(table.at(data.x(i))) / exact - 1) / ROWS;
    }
    assertThat(error).isLessThan(0.03);
  }
}

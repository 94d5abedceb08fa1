package org.bayesnodes.model.rateregression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.Draws;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RatiosTest {
  private static final double Z = 1.959963984540054;

  /** The larger tables are thinned before they are fitted. */
  @ParameterizedTest
  @CsvSource({"15000, Infinity", "15000, 2", "120000, Infinity", "120000, 2"})
  void ratiosAndIntervalsAreThoseOfMaximumLikelihood(int rows, double size) {
    Policies data = Policies.of(rows, size, 1);
    Runs.Pair fit = Policies.rates().fit(data.table());
    boolean lumpy = size < Rates.POISSON;
    var reference =
        MaximumLikelihood.of(
            data.design(), data.table().numbers("n"), data.table().numbers("e"), lumpy);
    for (int j = 0; j < Policies.TERMS.size(); j++) {
      int row = Rates.rowOf(fit.second(), Policies.TERMS.get(j));
      double error = reference.errors()[j];
      for (int side = -1; side <= 1; side++) {
        String column = List.of("Ratio Lower", "Ratio", "Ratio Upper").get(side + 1);
        assertThat(Math.log(fit.second().number(row, column)))
            .as("%s of %s", column, Policies.TERMS.get(j))
            .isCloseTo(reference.coefficients()[j] + side * Z * error, within(0.1 * error));
      }
    }
    assertThat(fit.first().cell(0, "Shape").toString())
        .endsWith(lumpy ? "negative-binomial counts" : "Poisson counts");
  }

  @ParameterizedTest
  @ValueSource(doubles = {Rates.POISSON, 2})
  void intervalsCoverTheTruth(double size) {
    int trials = 200;
    double covered = 0;
    for (int trial = 0; trial < trials; trial++) {
      MemoryTable table = Policies.rates().fit(Policies.of(300, size, trial).table()).second();
      for (int j = 0; j < Policies.TERMS.size(); j++) {
        int row = Rates.rowOf(table, Policies.TERMS.get(j));
        double truth = Policies.TRUTH.get(j);
        covered += table.number(row, "Lower") < truth && truth < table.number(row, "Upper") ? 1 : 0;
      }
    }
    assertThat(covered / trials / Policies.TERMS.size()).isBetween(0.93, 0.975);
  }

  @Test
  void levelsAreComparedWithTheCommonestWhichIsNamed() {
    MemoryTable table = Policies.rates().fit(Policies.of(200, 2, 1).table()).second();
    int row = Rates.rowOf(table, "kind = c");
    assertThat(table.cell(row, "Level")).isEqualTo("c");
    assertThat(table.cell(row, "Baseline")).isEqualTo("b");
    assertThat(table.number(Rates.rowOf(table, "kind = b"), "Ratio")).isEqualTo(1);
    assertThat(table.cell(Rates.rowOf(table, "x"), "Baseline")).isNull();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 365.25, 1e12})
  void theUnitOfTheExposureChangesOnlyTheRate(double factor) {
    MemoryTable data = Policies.of(300, 2, 3).table();
    MemoryTable scaled = data.with("e", e -> e * factor);
    Rates rates = Policies.rates();
    Runs.Pair first = rates.fit(data);
    Runs.Pair second = rates.fit(scaled.shuffled(1));
    rates.score(second.first(), scaled).assertSameAs(rates.score(first.first(), data), 1e-6);
    int terms = first.second().size();
    second.second().slice(1, terms).assertSameAs(first.second().slice(1, terms), 1e-6);
    assertClose(
        second.second().number(0, "Ratio"), first.second().number(0, "Ratio") / factor, 1e-6);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.5, 2})
  void theVariancesPowerAndFactorAreLearned(double power) {
    var draws = new Draws(5);
    var data = MemoryTable.of("x", "n");
    for (int i = 0; i < 3000; i++) {
      double mean = Math.exp(i % 50 / 10.0);
      data.row(i % 50 / 10.0, draws.lumpy(mean, 1 + 0.8 * Math.pow(mean, power - 1)));
    }
    MemoryTable posterior = Rates.on("x").fit(data).first();
    assertThat(posterior.number(0, "Variance Power")).isCloseTo(power, within(0.1));
    assertThat(posterior.number(0, "Variance Factor")).isBetween(0.55, 1.1);
  }

  /** A flexible first fit must not leave the line that is chosen below the counts. */
  @Test
  void fewLumpyCountsAreNotPredictedTooLow() {
    double predicted = 0;
    double observed = 0;
    for (int trial = 0; trial < 60; trial++) {
      MemoryTable data = Policies.of(40, 1, trial).table();
      Rates rates = Policies.rates();
      predicted +=
          Arrays.stream(rates.score(rates.fit(data).first(), data).numbers("Prediction")).sum();
      observed += Arrays.stream(data.numbers("n")).sum();
    }
    assertThat(predicted / observed).isBetween(0.96, 1.04);
  }
}

package org.bayesnodes.data.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2026-03-31 14:30:00+00|2026-03-31T14:30Z",
        "2026-03-31 14:30:00+0100|2026-03-31T14:30+01:00",
        "2026-03-31 14:30:00.25 -05:00|2026-03-31T14:30:00.250-05:00",
        "2026-03-31 14:30:00 UTC|2026-03-31T14:30Z",
        "2026-03-31T14:30+02:00[Europe/Berlin]|2026-03-31T14:30+02:00[Europe/Berlin]",
        "2026/3/31 2:30 PM|2026-03-31T14:30",
        "01.03.2026|2026-03-01",
        "1 Mar 2026|2026-03-01",
        "March 1, 2026|2026-03-01"
      })
  void aSpellingThatShowsItsOrderIsATime(String text, String iso) {
    assertThat(TimeText.parse(text)).hasToString(iso);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "01/02/2026",
        "13/02/2026",
        "1.2.26",
        "2026-02-30",
        "2026-03-31 14:30+25",
        "lot 1 2026"
      })
  void anythingElseIsNone(String text) {
    assertThat(TimeText.parse(text)).isNull();
  }

  /** KNIME and Spark hand such a column over as text. */
  @Test
  void aColumnOfSuchTextGuardsAndPredictsAsTimes() {
    MemoryTable rows = MemoryTable.of("at:TEXT", "y");
    for (int day = 10; day < 30; day++) {
      rows.row("2026-03-" + day + " 14:30:00+0100", day + day % 3);
    }
    Learner<?> line =
        Polynomial.learner(
            new PolynomialSettings(
                List.of("at"), "y", null, Degree.exactly(1), new CoefficientPrior.Flat()));
    LearnerSettings timed =
        LearnerSettings.DEFAULT.timedBy(new TimeSettings("at", Repeats.FAIL, false, null));
    Runs runs = new Runs();
    MemoryTable posterior = runs.learn(line, timed, rows, null);
    assertThat(PosteriorLayout.read(posterior).variables().kind(0)).isEqualTo(PredictorKind.DATE);
    MemoryTable sameInstant = rows.slice(0, 0).row("2026-03-29 15:30:00+02", 1);
    assertRefused(() -> runs.learn(line, timed, sameInstant, posterior), "already counted");
  }
}

package org.bayesnodes.operation.posterior;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

/** A database may put the names of a posterior's columns in upper or lower case. */
class RecasedColumnsTest {
  private static MemoryTable rows(int from) {
    MemoryTable rows = MemoryTable.of("Site:TEXT", "Mean:TEXT", "t", "n");
    for (int t = from; t < from + 20; t++) {
      rows.row("s" + t % 2, "m", t, t * 7 % 5);
    }
    return rows;
  }

  private static MemoryTable recased(MemoryTable table, UnaryOperator<String> change) {
    List<Column> columns = table.schema().columns();
    MemoryTable copy =
        new MemoryTable(
            new Schema(
                columns.stream().map(c -> new Column(change.apply(c.name()), c.type())).toList()));
    for (int i = 0; i < table.size(); i++) {
      int row = i;
      copy.row(columns.stream().map(c -> table.cell(row, c.name())).toArray());
    }
    return copy;
  }

  @Test
  void itPredictsAndContinues() {
    Runs runs = new Runs();
    LearnerSettings settings =
        LearnerSettings.DEFAULT
            .groupedBy("Site", "Mean")
            .timedBy(new TimeSettings("t", Repeats.FAIL, false, null));
    for (Learner<?> learner :
        List.of(
            GammaPoisson.learner(new CountSettings("n", null, new RatePrior.Jeffreys(), null)),
            RateRegression.learner(
                new CurveSettings(new Variables(List.of("t"), "n", null), Seasons.NONE)),
            Polynomial.learner(
                new PolynomialSettings(
                    List.of("t"), "n", null, Degree.exactly(1), new CoefficientPrior.Flat())))) {
      MemoryTable posterior =
          runs.learn(learner, settings, rows(0), new MemoryTable(new Schema(List.of())));
      for (UnaryOperator<String> change :
          List.<UnaryOperator<String>>of(
              name -> name.toUpperCase(Locale.ROOT), name -> name.toLowerCase(Locale.ROOT))) {
        MemoryTable stored = recased(posterior, change);
        assertThat(PosteriorLayout.expect(stored.schema()).groupNames()).hasSize(2);
        runs.predict(stored, rows(20)).assertSameAs(runs.predict(posterior, rows(20)), 0);
        runs.learn(learner, settings, rows(20), stored)
            .assertSameAs(runs.learn(learner, settings, rows(20), posterior), 0);
      }
    }
  }
}

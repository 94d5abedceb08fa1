package org.bayesnodes.base.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.compare.CompareGroups;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.grid.PredictiveGrid;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.picture.Figure;

/** Runs the operations on tables in memory, and keeps their warnings and last picture. */
public final class Runs implements Monitor {
  public final List<String> warnings = new ArrayList<>();
  public Supplier<Figure> figure;

  /** A node's two output tables. */
  public record Pair(MemoryTable first, MemoryTable second) {}

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void progress(String step, double fraction) {}

  /** The settings of Gamma-Poisson Update. */
  public record Counting(CountSettings model, LearnerSettings learning) {
    public static Counting of(
        String count,
        String exposure,
        RatePrior prior,
        Double threshold,
        Double halfLife,
        LearnerSettings learning) {
      TimeSettings time = learning.time();
      return new Counting(
          new CountSettings(count, exposure, prior, threshold),
          halfLife == null
              ? learning
              : learning.timedBy(
                  new TimeSettings(time.column(), time.repeats(), time.acceptJumps(), halfLife)));
    }
  }

  public MemoryTable counts(Counting settings, MemoryTable data, MemoryTable previous) {
    return learn(GammaPoisson.learner(settings.model()), settings.learning(), data, previous);
  }

  /** The posterior of any learner. */
  public MemoryTable learn(
      Learner<?> learner, LearnerSettings learning, MemoryTable data, MemoryTable previous) {
    var node =
        new LearnOperation(
            learner, learning, data.schema(), previous == null ? null : previous.schema());
    var posterior = new MemoryTable(node.posteriorSchema());
    figure = node.run(data, previous, posterior, this);
    return posterior;
  }

  /** The posterior and the coefficients. */
  public Pair regression(
      PolynomialSettings model, LearnerSettings learning, MemoryTable data, MemoryTable previous) {
    return curves(Polynomial.learner(model), learning, data, previous);
  }

  /** The same for any learner of curves. */
  public Pair curves(
      Learner<?> learner, LearnerSettings learning, MemoryTable data, MemoryTable previous) {
    var node =
        new LearnOperation(
            learner, learning, data.schema(), previous == null ? null : previous.schema());
    var out =
        new Pair(
            new MemoryTable(node.posteriorSchema()), new MemoryTable(node.coefficientSchema()));
    figure = node.run(data, previous, out.first(), out.second(), this);
    return out;
  }

  public Pair regression(PolynomialSettings model, MemoryTable data) {
    return regression(model, LearnerSettings.DEFAULT, data, null);
  }

  public MemoryTable predict(PredictorSettings settings, MemoryTable posterior, MemoryTable data) {
    var node = new Predictor(settings, PosteriorLayout.read(posterior), data.schema());
    var appended = new MemoryTable(node.appendedSchema());
    node.run(posterior, data, appended, this);
    return appended;
  }

  public MemoryTable predict(MemoryTable posterior, MemoryTable data) {
    return predict(PredictorSettings.DEFAULT, posterior, data);
  }

  /** The grid and the bands. */
  public Pair grid(GridSettings settings, MemoryTable posterior, MemoryTable observations) {
    var node =
        new PredictiveGrid(
            settings,
            PosteriorLayout.read(posterior),
            observations == null ? null : observations.schema());
    var out = new Pair(new MemoryTable(node.gridSchema()), new MemoryTable(node.bandSchema()));
    figure = node.run(posterior, observations, out.first(), out.second(), this);
    return out;
  }

  public MemoryTable compare(CompareSettings settings, MemoryTable posterior) {
    var node = new CompareGroups(settings, PosteriorLayout.read(posterior));
    var comparison = new MemoryTable(node.schema());
    figure = node.run(posterior, comparison, this);
    return comparison;
  }

  /** Asserts a refusal whose message has all these parts. */
  public static void assertRefused(Runnable run, String... parts) {
    assertThatThrownBy(run::run).isInstanceOf(InputException.class).hasMessageContainingAll(parts);
  }

  public static void assertClose(double actual, double expected, double relative) {
    assertThat(actual).isCloseTo(expected, within(relative * Math.abs(expected)));
  }
}

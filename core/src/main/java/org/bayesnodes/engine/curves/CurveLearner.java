package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.AllRows;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Pass;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.fit.Regression;
import org.bayesnodes.engine.fit.RowPass;
import org.bayesnodes.engine.sample.Layout;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.sample.RowSample;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/** Learns each group's automatic curve, and keeps its rows where a job is to continue. */
public class CurveLearner implements Learner<GroupRows>, Summariser.Sampling<GroupRows> {
  /** A group of up to so many distinct rows is fitted whole, and a series of twice as many. */
  private static final int WHOLE = 20_000;

  /**
   * A larger one chooses its terms on a sample of that size or, of numbers alone, so many for each.
   */
  private static final int SAMPLED = 3000;

  /** With so many rows to each label, a sample misses only one label in 20,000. */
  private static final double ROWS_A_LABEL = 10;

  /** A category of at least so many levels is an id if nearly every row has its own. */
  private static final int ID_LEVELS = 5;

  private final CurveMethod method;
  private final CurveSettings settings;
  private final Layout layout;
  private final int kept;
  private final int whole;
  private final int sampled;

  public CurveLearner(CurveMethod method, CurveSettings settings) {
    this(method, settings, new Schedule(false, null, null));
  }

  CurveLearner(CurveMethod method, CurveSettings settings, Schedule schedule) {
    this.method = method;
    this.settings = settings;
    layout =
        new Layout(
            settings.variables(),
            schedule.time(),
            Objects.requireNonNullElse(schedule.halfLife(), Double.POSITIVE_INFINITY));
    kept = settings.options().keptRows(schedule.continues());
    boolean series = settings.variables().kinds().containsValue(PredictorKind.DATE);
    whole = series ? 2 * WHOLE : WHOLE;
    boolean levels = settings.variables().kinds().containsValue(PredictorKind.CATEGORY);
    sampled = series || levels ? WHOLE : Math.min(WHOLE, SAMPLED * layout.predictors());
  }

  @Override
  public Learner<?> adapted(Variables variables, @Nullable StoredRow previous, Schedule schedule) {
    return new CurveLearner(method, settings.on(variables), schedule);
  }

  @Override
  public Recipe recipe() {
    return method.recipe(settings);
  }

  @Override
  public List<Output> outputs() {
    return method.outputs();
  }

  @Override
  public List<Output> coefficientOutputs() {
    return method.coefficientOutputs(settings);
  }

  @Override
  public List<Output> stored() {
    return StoredCurve.OUTPUTS;
  }

  @Override
  public GroupRows restore(StoredRow row) {
    StoredCurve.requireIn(row);
    StoredCurve.variables(row); // A State that was cut short tells of storage that is not safe.
    if (row.text(StoredCurve.KEPT_ROWS) == null) {
      throw row.refusal(
          StoredCurve.KEPT_ROWS,
          "is missing, so this posterior predicts but cannot be continued. Learn its rows again, and set a number of rows to keep (--keep-rows), or give that run an empty previous posterior.");
    }
    return new GroupRows(
        StoredCurve.rows(row, layout).continuedAt(kept), RowSample.none(layout), null);
  }

  @Override
  public GroupRows empty() {
    return new GroupRows(RowSample.none(layout), RowSample.none(layout), null);
  }

  @Override
  public boolean hasData(GroupRows rows) {
    return rows.rows() > 0;
  }

  @Override
  public GroupRows merge(GroupRows first, GroupRows second) {
    return new GroupRows(
        bounded(first.history().plus(second.history())),
        bounded(first.fresh().plus(second.fresh())),
        null);
  }

  private RowSample bounded(RowSample rows) {
    return rows.within(Math.max(kept, whole), Math.max(kept, sampled(rows, 0)));
  }

  /**
   * The size of a sample. Whole numbers over this width may be labels, which show only where the
   * sample repeats them. While rows are still to come, any width may grow.
   */
  private int sampled(RowSample rows, double width) {
    return sampled < WHOLE && rows.hasWholeNumbers(width) ? WHOLE : sampled;
  }

  /** Rows carry their own times, and fade from their group's newest. */
  @Override
  public Fading<GroupRows> fading() {
    return (rows, share) -> rows;
  }

  @Override
  public int groupsAtOnce() {
    return 2;
  }

  @Override
  public Summariser<GroupRows> summariser(boolean continues, boolean fades) {
    return this;
  }

  @Override
  public int rowsAtOnce() {
    return layout.predictors() > 8 ? 1 << 14 : 1 << 15;
  }

  @Override
  public GroupRows summarise(Iterator<Batch> batches) {
    RowSample rows = RowSample.none(layout);
    while (batches.hasNext()) {
      rows = bounded(rows.plus(RowSample.of(layout, batches.next(), null)));
    }
    return new GroupRows(RowSample.none(layout), rows, null);
  }

  @Override
  public boolean needsRows(GroupRows rows) {
    return !rows.fresh().isComplete() || rows.fresh().size() > whole;
  }

  @Override
  public GroupRows fitted(GroupRows rows, AllRows all) {
    RowSample sample = sample(rows);
    return new GroupRows(
        rows.history(), rows.fresh(), objection(sample) == null ? fit(rows, sample, all) : null);
  }

  private RowSample sample(GroupRows rows) {
    RowSample all = rows.history().asHistory().plus(rows.fresh());
    return all.within(whole, sampled(all, sampled / ROWS_A_LABEL)).sorted();
  }

  /** This run's rows are read again through {@code all}, or else are all in the summary. */
  private Findings fit(GroupRows rows, RowSample sample, @Nullable AllRows all) {
    requireBaselines(sample);
    RowSample.Reader reader = sample.reader();
    Regression.AllObservations every =
        pass -> {
          double[] sums = pass.sums(reader.read(rows.history().asHistory()));
          double[] fresh =
              all == null
                  ? pass.sums(reader.read(rows.fresh()))
                  : all.sum(new BatchPass(reader, pass));
          Vectors.addScaled(sums, 1, fresh, fresh.length);
          return sums;
        };
    Observations own = sample.observations();
    Observations usable = method.usable(own);
    return Regression.fit(
        settings.request(sample.variables(), layout.halfLife() < Double.POSITIVE_INFINITY),
        usable,
        method::likelihoods,
        sample.isComplete() || !usable.equals(own) ? null : every);
  }

  private record BatchPass(RowSample.Reader reader, RowPass pass) implements Pass {
    @Override
    public double[] sums(Batch batch) {
      return pass.sums(reader.read(batch));
    }
  }

  @Override
  public Learner.Fitter<GroupRows> fitter(Population<GroupRows> groups, double level) {
    if (kept > 0 && groups.size() > 0) {
      groups.warn(
          "So that it can be continued, the posterior holds up to %s of each group in '%s', which anyone can decode. Remove that column before you share it."
              .formatted(Words.count(kept, "row"), StoredCurve.KEPT_ROWS.name()));
    }
    return (rows, posterior, coefficients) -> {
      Result result = result(rows);
      method.write(settings, rows.rows(), result.found, level, posterior, coefficients);
      posterior.value(StoredCurve.text(settings.variables(), result.outcome));
      posterior.value(
          kept == 0
              ? null
              : StoredCurve.text(
                  settings.variables(), rows.history().plus(rows.fresh()).within(kept, kept)));
      return result.outcome;
    };
  }

  record Result(@Nullable Findings found, Outcome outcome) {}

  Result result(GroupRows rows) {
    RowSample sample = sample(rows);
    String objection = objection(sample);
    if (objection != null) {
      return new Result(null, Outcome.failure(objection));
    }
    Findings found = Objects.requireNonNullElseGet(rows.found(), () -> fit(rows, sample, null));
    List<String> remarks = new ArrayList<>(method.remarks(sample));
    for (Variable variable : found.curve().variables()) {
      if (variable.range().width() == 0 && !variable.hasGaps()) {
        remarks.add(
            "the predictor '%s' is constant, so nothing is known of its effect."
                .formatted(variable.name()));
      }
    }
    Observations fitted = found.rows();
    double typicalSize =
        Vectors.dot(fitted.count(), fitted.size(), fitted.length())
            / Arrays.stream(fitted.count()).sum();
    List<Long> aside =
        found.setAside().stream()
            .mapToDouble(i -> fitted.position()[i])
            .filter(position -> position >= 0)
            .sorted()
            .mapToObj(position -> (long) position)
            .toList();
    if (aside.size() < found.setAside().cardinality()) {
      remarks.add(
          "some earlier rows lie far beyond what all others allow, and are left out as gross errors.");
    }
    return new Result(
        found,
        new Outcome(
            new AdditiveCurve(
                found.curve(), sample.responseRange(), typicalSize, () -> method.effects(found)),
            remarks,
            aside));
  }

  private @Nullable String objection(RowSample rows) {
    if (rows.size() == 0) {
      return "it has no usable rows.";
    }
    for (Variable variable : rows.variables()) {
      if (variable.levels().size() >= ID_LEVELS && variable.levels().size() > 0.9 * rows.rows()) {
        return "nearly every row has a value of its own in '%s', so it is an id and no category. Leave it out of the predictors or, if it holds numbers or dates, convert it."
            .formatted(variable.name());
      }
    }
    return method.objection(rows);
  }

  private void requireBaselines(RowSample rows) {
    for (Variable variable : rows.variables()) {
      String chosen = settings.options().baselines().get(variable.name());
      if (chosen != null && variable.isCategory() && !variable.levels().contains(chosen)) {
        throw new InputException(
            "The baseline '%s' is no level of '%s' in every group. Choose one of: %s."
                .formatted(chosen, variable.name(), Words.names(variable.levels())));
      }
    }
  }
}

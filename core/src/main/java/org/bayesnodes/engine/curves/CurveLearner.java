package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.additive.Noise;
import org.jspecify.annotations.Nullable;

/** Learns each group's automatic curve from its {@link KeptRows}, in one pass. */
public class CurveLearner<N extends Noise>
    implements Learner<KeptRows>, Summariser.Batches<KeptRows> {
  /** The rows that a posterior keeps of a group. */
  public static final int STORED_ROWS = 400;

  /** Where memory is short, a summary of more rows than this is thinned as if for storage. */
  private static final int CROWDED_ROWS = 1000;

  /** A fit takes some 500 bytes a row, and two side by side must fit a small heap. */
  private static final int MOST_FITTED = 40_000;

  /** A summary that has grown too long is thinned to this part of the most that it may hold. */
  private static final int THINNED_PART = 5;

  /** A category of at least so many levels is an id if nearly every row has its own. */
  private static final int ID_LEVELS = 5;

  /** With so many, more rows will not help, so even a scheduled job must stop. */
  private static final int CERTAIN_ID_LEVELS = 100;

  private final CurveMethod<N> method;
  private final CurveSettings settings;

  public CurveLearner(CurveMethod<N> method, CurveSettings settings) {
    this.method = method;
    this.settings = settings;
  }

  @Override
  public Learner<?> adapted(Variables variables, @Nullable StoredRow previous, Schedule schedule) {
    return new CurveLearner<>(method, new CurveSettings(variables, settings.seasons()));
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
  public KeptRows restore(StoredRow row) {
    StoredCurve.requireIn(row);
    StoredCurve.settings(row); // A State that was cut short tells of storage that is not safe.
    return KeptRowsText.read(row, settings);
  }

  @Override
  public KeptRows empty() {
    return KeptRows.none(settings);
  }

  @Override
  public boolean hasData(KeptRows rows) {
    return rows.size() > 0;
  }

  @Override
  public KeptRows merge(KeptRows first, KeptRows second) {
    return bounded(first.plus(second), method.rowsHeld());
  }

  private KeptRows bounded(KeptRows rows, int most) {
    return rows.size() > most ? Thinning.to(method.rowsHeld() / THINNED_PART, rows, method) : rows;
  }

  @Override
  public int groupsAtOnce() {
    return 4;
  }

  @Override
  public Summariser<KeptRows> summariser(boolean continues, boolean fades) {
    return this;
  }

  @Override
  public int rowsAtOnce() {
    return settings.width() > 8 ? 1 << 15 : 1 << 17;
  }

  @Override
  public KeptRows summarise(Batch batch) {
    return bounded(
        KeptRows.of(settings, batch.rows(), batch.response(), batch.count()), method.rowsHeld());
  }

  @Override
  public boolean drawsSamples() {
    return true;
  }

  @Override
  public long numbersIn(KeptRows rows) {
    return rows.numbers();
  }

  @Override
  public KeptRows compact(KeptRows rows) {
    return rows.size() > CROWDED_ROWS ? Thinning.to(STORED_ROWS, rows, method) : rows;
  }

  @Override
  public Learner.Fitter<KeptRows> fitter(Population<KeptRows> groups, double level) {
    return (all, posterior, coefficients) -> {
      KeptRows rows = forFitting(all);
      String objection = objection(rows);
      Outcome outcome;
      KeptRows kept;
      if (objection == null) {
        CurveMethod.Result<N> result = method.fit(rows);
        result.write(level, posterior, coefficients);
        outcome = outcome(rows, result);
        kept = Thinning.to(STORED_ROWS, rows, method.guide(result.fit().model()));
      } else {
        method.writeMissing(rows, posterior, coefficients);
        outcome = Outcome.failure(objection);
        kept = Thinning.to(STORED_ROWS, rows, method);
      }
      posterior.value(StoredCurve.text(settings, outcome)).value(KeptRowsText.of(kept));
      return outcome;
    };
  }

  /** The fit alone. */
  Outcome fit(KeptRows all) {
    KeptRows rows = forFitting(all);
    String objection = objection(rows);
    return objection == null ? outcome(rows, method.fit(rows)) : Outcome.failure(objection);
  }

  /** Once rows have been thinned, thinning them a little more costs less than fitting them all. */
  private KeptRows forFitting(KeptRows rows) {
    return rows.total() > method.rowsHeld()
        ? bounded(rows, 2 * method.rowsHeld() / THINNED_PART)
        : Thinning.to(MOST_FITTED, rows, method);
  }

  private Outcome outcome(KeptRows rows, CurveMethod.Result<N> result) {
    List<String> remarks = new ArrayList<>(result.remarks());
    result
        .fit()
        .notes()
        .forEach(note -> remarks.add(Character.toLowerCase(note.charAt(0)) + note.substring(1)));
    for (int j = 0; j < settings.width(); j++) {
      if (rows.range(j).width() == 0) {
        remarks.add(
            "the predictor '%s' is constant, so nothing is known of its effect."
                .formatted(settings.name(j)));
      }
    }
    return new Outcome(AdditiveCurve.of(result, rows), remarks);
  }

  private @Nullable String objection(KeptRows rows) {
    if (rows.size() == 0) {
      return "it has no usable rows.";
    }
    for (int j = 0; j < settings.width(); j++) {
      int levels = rows.levels(j).size();
      if (levels >= ID_LEVELS && levels > 0.9 * rows.total()) {
        String reason =
            "nearly every row has a value of its own in '%s', so it is an id and no category. Leave it out of the predictors or, if it holds numbers or dates, convert it."
                .formatted(settings.name(j));
        if (levels >= CERTAIN_ID_LEVELS) {
          throw new InputException("No curve can be learned: " + reason);
        }
        return reason;
      }
    }
    return method.objection(rows);
  }
}

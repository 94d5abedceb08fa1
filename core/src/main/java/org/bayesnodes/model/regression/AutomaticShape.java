package org.bayesnodes.model.regression;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.CurveLearner;
import org.bayesnodes.engine.curves.CurveMethod;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.RatioColumns;
import org.bayesnodes.engine.curves.StoredCurve;
import org.bayesnodes.engine.fit.Coefficient;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Amount;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.Measurement;
import org.bayesnodes.engine.likelihood.Responses;
import org.bayesnodes.engine.likelihood.Share;
import org.bayesnodes.engine.sample.RowSample;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.Link;
import org.jspecify.annotations.Nullable;

/**
 * The regression's automatic shape: the likelihoods that its y may have, and how a fit is reported.
 */
final class AutomaticShape implements CurveMethod {
  static final AutomaticShape METHOD = new AutomaticShape();

  /** The highest power that has a coefficient, and so a column of covariances. */
  private static final int HIGHEST_DEGREE = 3;

  /** Where y varies by less than this factor, its logarithm is as good as straight in it. */
  private static final double LEAST_RATIO = 1.5;

  /** Fewer rows cannot tell effects that multiply from those that add up. */
  private static final int ROWS_FOR_AMOUNTS = 5;

  private static final Map<String, String> SETTING = Map.of("shape", "automatic");

  private AutomaticShape() {}

  static boolean isIn(Recipe recipe) {
    return recipe.settings().entrySet().containsAll(SETTING.entrySet());
  }

  /** It hands over to the polynomial where that is what the previous posterior holds. */
  static Learner<?> learner(CurveSettings settings) {
    return new CurveLearner(METHOD, settings) {
      @Override
      public Learner<?> adapted(
          Variables variables, @Nullable StoredRow previous, Schedule schedule) {
        if (previous == null || StoredCurve.isIn(previous)) {
          return super.adapted(variables, previous, schedule);
        }
        PolynomialSettings stored = StateText.read(previous).model();
        if (!settings.seasons().isEmpty()) {
          throw new InputException(
              "The previous posterior holds a polynomial, which has no seasons. Fit all the data again without it.");
        }
        return new PolynomialLearner(
            stored.on(variables), variables, columns(settings), schedule.halfLife());
      }
    };
  }

  private static CoefficientColumns columns(CurveSettings settings) {
    return new CoefficientColumns(settings.variables().predictors(), HIGHEST_DEGREE, true, true);
  }

  @Override
  public Recipe recipe(CurveSettings settings) {
    return settings.recipe(Polynomial.KIND, SETTING);
  }

  @Override
  public List<Output> outputs() {
    return Polynomial.OUTPUTS;
  }

  @Override
  public List<Output> coefficientOutputs(CurveSettings settings) {
    return columns(settings).outputs();
  }

  @Override
  public List<Likelihood> likelihoods(Responses rows) {
    if (rows.isYesOrNo()) {
      return List.of(Share.ofWeights(rows));
    }
    Marginal y = rows.spread();
    boolean amounts =
        y.min() >= 0 && y.max() > LEAST_RATIO * y.min() && rows.rows() >= ROWS_FOR_AMOUNTS;
    return amounts ? List.of(Measurement.of(rows), Amount.of(rows)) : List.of(Measurement.of(rows));
  }

  @Override
  public @Nullable String objection(RowSample rows) {
    if (rows.rows() == 1) {
      return Fitting.ONE_ROW;
    }
    List<Variable> predictors = rows.variables().subList(0, rows.layout().predictors());
    boolean varies =
        predictors.stream()
            .anyMatch(variable -> variable.range().width() > 0 || variable.hasGaps());
    return varies ? null : Fitting.constantPredictor(predictors.get(0).name());
  }

  @Override
  public List<String> remarks(RowSample rows) {
    return rows.responseRange().width() > 0
        ? List.of()
        : List.of(
            "the target is constant, so the noise cannot be estimated and the intervals show only rounding.");
  }

  @Override
  public void write(
      CurveSettings settings,
      double rows,
      @Nullable Findings found,
      double level,
      Cells posterior,
      Supplier<Cells> table) {
    CoefficientColumns columns = columns(settings);
    if (found == null) {
      posterior.missing(1).number(rows).missing(4).value(null).value(null);
      columns.writeMissing(1, table);
      return;
    }
    Link link = found.curve().likelihood().link();
    String response = settings.variables().response();
    posterior
        .number(found.degree() < 0 ? Double.NaN : found.degree())
        .number(rows)
        .number(found.noiseSd());
    posterior
        .missing(2)
        .number(found.r2())
        .value(found.words(link == Link.LOG ? "effects multiply" : ""));
    posterior.value(
        (link == Link.IDENTITY ? response : (link == Link.LOG ? "log(" : "logit(") + response + ")")
            + " = "
            + found.formula());
    List<Coefficient> coefficients = found.coefficients();
    int[] inColumn =
        columns.terms().stream().mapToInt(term -> positionOf(term, coefficients)).toArray();
    for (int a = 0; a < coefficients.size(); a++) {
      Coefficient row = coefficients.get(a);
      Cells cells =
          RatioColumns.writeEstimate(row.onMean(), level, table.get().value(row.term())).missing(1);
      for (int b : inColumn) {
        cells.number(b < 0 ? Double.NaN : Cells.finite(found.covariance().applyAsDouble(a, b)));
      }
      cells.value(row.level()).value(row.baseline()).number(row.importance());
      RatioColumns.writeRatios(link == Link.LOG ? row.onLink() : null, level, cells);
    }
  }

  /** The position of a column's coefficient, or −1. A category of several levels has none. */
  private static int positionOf(CoefficientColumns.Term term, List<Coefficient> rows) {
    return IntStream.range(0, rows.size())
        .filter(
            a ->
                rows.get(a).power() == term.degree()
                    && (term.degree() == 0 || rows.get(a).variable() == term.predictor()))
        .findFirst()
        .orElse(-1);
  }
}

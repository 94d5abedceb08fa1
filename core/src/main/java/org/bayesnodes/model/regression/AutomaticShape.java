package org.bayesnodes.model.regression;

import java.util.Arrays;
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
import org.bayesnodes.engine.additive.AdditiveFit;
import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.additive.AutomaticCurve;
import org.bayesnodes.engine.additive.Coefficient;
import org.bayesnodes.engine.additive.Noise;
import org.bayesnodes.engine.additive.Scale;
import org.bayesnodes.engine.additive.StudentNoise;
import org.bayesnodes.engine.curves.CurveLearner;
import org.bayesnodes.engine.curves.CurveMethod;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Guide;
import org.bayesnodes.engine.curves.KeptRows;
import org.bayesnodes.engine.curves.StoredCurve;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/** The regression's automatic shape: how its kept rows are fitted, and how the fit is reported. */
final class AutomaticShape implements CurveMethod<StudentNoise> {
  static final AutomaticShape METHOD = new AutomaticShape();

  /** The highest power that has a coefficient, and so a column of covariances. */
  static final int HIGHEST_DEGREE = 3;

  private static final Map<String, String> SETTING = Map.of("shape", "automatic");

  /** The real rows by which the scale of thinned ones is chosen. */
  private static final int SCALE_ROWS = 800;

  private AutomaticShape() {}

  static boolean isIn(Recipe recipe) {
    return recipe.settings().entrySet().containsAll(SETTING.entrySet());
  }

  /** It hands over to the polynomial where that is what the previous posterior holds. */
  static Learner<?> learner(CurveSettings settings) {
    return new CurveLearner<>(METHOD, settings) {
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
    return new CoefficientColumns(settings.variables().predictors(), HIGHEST_DEGREE, true);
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
  public Noise.Reader<StudentNoise> noiseReader() {
    return StudentNoise::read;
  }

  @Override
  public Guide guide(AdditiveModel<StudentNoise> model) {
    return new StudentGuide(model);
  }

  @Override
  public @Nullable String objection(KeptRows rows) {
    if (rows.size() == 1) {
      return Fitting.ONE_ROW;
    }
    boolean varies =
        IntStream.range(0, rows.settings().width()).anyMatch(j -> rows.range(j).width() > 0);
    return varies ? null : Fitting.constantPredictor(rows.settings().name(0));
  }

  @Override
  public CurveMethod.Result<StudentNoise> fit(KeptRows rows) {
    return new Report(rows, curve(rows));
  }

  /**
   * A second y has little noise, so only the real ones can tell on which scale the noise is even.
   */
  private static AutomaticCurve curve(KeptRows rows) {
    if (!rows.isThinned()) {
      return AutomaticCurve.fit(rows.observations().build());
    }
    Scale scale =
        rows.responseRange().from() > 0
            ? curve(rows.realSample(SCALE_ROWS)).model().noise().scale()
            : Scale.PLAIN;
    double[] shifts = new double[rows.size()];
    Arrays.setAll(shifts, i -> StudentGuide.response(rows, i, scale) - scale.response(rows.y(i)));
    double[] weights = new double[rows.size()];
    Arrays.setAll(weights, i -> rows.size(i) * rows.stretch(i));
    return AutomaticCurve.fit(rows.observations().weights(weights).shifts(shifts).build(), scale);
  }

  @Override
  public void writeMissing(KeptRows rows, Cells posterior, Supplier<Cells> coefficients) {
    posterior.missing(1).number(rows.total()).missing(4).value(null).value(null);
    columns(rows.settings()).writeMissing(1, coefficients);
  }

  private record Report(KeptRows rows, AutomaticCurve curve)
      implements CurveMethod.Result<StudentNoise> {
    @Override
    public AdditiveFit<StudentNoise> fit() {
      return curve.fit();
    }

    @Override
    public List<String> remarks() {
      return rows.responseRange().width() > 0
          ? List.of()
          : List.of(
              "the target is constant, so the noise cannot be estimated and the intervals show only rounding.");
    }

    @Override
    public void write(double level, Cells posterior, Supplier<Cells> table) {
      posterior
          .number(curve.degree() < 0 ? Double.NaN : curve.degree())
          .number(rows.total())
          .number(curve.noiseSd());
      posterior.missing(2).number(curve.r2()).value(curve.shape()).value(curve.formula());
      CoefficientColumns columns = columns(rows.settings());
      List<Coefficient> coefficients = fit().coefficients();
      int[] inColumn = columns.terms().stream().mapToInt(this::positionOf).toArray();
      for (int a = 0; a < coefficients.size(); a++) {
        Distribution value = coefficients.get(a).distribution();
        Interval interval = value.interval(level);
        Cells cells =
            table.get().value(coefficients.get(a).term()).number(value.mean()).number(value.sd());
        cells.number(interval.lower()).number(interval.upper()).missing(1);
        for (int b : inColumn) {
          cells.number(b < 0 ? Double.NaN : fit().covariance(a, b));
        }
      }
    }

    /** The position of a column's coefficient, or −1. A category of several levels has none. */
    private int positionOf(CoefficientColumns.Term term) {
      if (term.degree() == 0) {
        return 0;
      }
      List<Coefficient> coefficients = fit().coefficients();
      return rows.levels(term.predictor()).size() > 2
          ? -1
          : IntStream.range(0, coefficients.size())
              .filter(a -> coefficients.get(a).variable() == term.predictor())
              .skip(term.degree() - 1L)
              .findFirst()
              .orElse(-1);
    }
  }
}

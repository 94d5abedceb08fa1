package org.bayesnodes.model.rateregression;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.additive.AdditiveFit;
import org.bayesnodes.engine.additive.Coefficient;
import org.bayesnodes.engine.curves.CurveMethod;
import org.bayesnodes.engine.curves.KeptRows;
import org.bayesnodes.engine.curves.StoredCurve;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;

/** A group's fit, as the cells of the Posterior and Coefficients tables. */
record RateReport(KeptRows rows, AdditiveFit<CountNoise> fit, double lumpyProbability)
    implements CurveMethod.Result<CountNoise> {
  static final List<Output> POSTERIOR =
      Stream.concat(
              Stream.of(
                  Output.whole("Rows", "the number of rows so far."),
                  Output.number(
                      "Dispersion",
                      "a typical row's variance over its mean: about 1 for Poisson counts, and more for lumpier ones."),
                  Output.number(
                      "P(Overdispersed)",
                      "the probability that the counts are lumpier than Poisson counts."),
                  Output.number(
                      "Variance Factor",
                      "k, where a count with the mean μ has the variance μ + kμ^p."),
                  Output.number("Variance Power", "p, from 1 to 2."),
                  Output.text("Shape", "what was found, in words."),
                  Output.text("Formula", "the same in symbols.")),
              StoredCurve.OUTPUTS.stream())
          .toList();

  static final List<Output> COEFFICIENTS =
      List.of(
          Output.text("Term", "Intercept, a predictor, or a level such as Region = North."),
          Output.text("Level", "for a category, the level that the row is about."),
          Output.text(
              "Baseline",
              "the level that it is compared with: the commonest one or, of only two, the first in the alphabet."),
          Output.number(
              "Ratio",
              "the factor on the rate: against the baseline, or for one more unit of a number or day of a date. For a curve it is the average over the observed range. For the intercept it is the rate itself, at the baselines and with every number at 0."),
          Output.number("Ratio Lower", "the start of the interval that holds the ratio."),
          Output.number("Ratio Upper", "its end."),
          Output.number("Mean", "the natural logarithm of the ratio."),
          Output.number("SD", "its uncertainty."),
          Output.number("Lower", "the start of the interval that holds that logarithm."),
          Output.number("Upper", "its end."));

  /** The cells of a group without an estimate. */
  static void writeMissing(KeptRows rows, Cells posterior, Supplier<Cells> coefficients) {
    posterior.number(rows.total()).missing(4).value(null).value(null);
    coefficients.get().value("Intercept").value(null).value(null).missing(7);
  }

  @Override
  public void write(double level, Cells posterior, Supplier<Cells> coefficients) {
    CountVariance variance = fit.model().noise().variance();
    posterior.number(rows.total()).number(variance.dispersion()).number(lumpyProbability);
    posterior.number(variance.factor()).number(variance.power()).value(shape()).value(formula());
    for (Coefficient coefficient : fit.coefficients()) {
      Distribution log = coefficient.distribution();
      Interval interval = log.interval(level);
      boolean ofLevel =
          coefficient.variable() >= 0 && rows.settings().isCategory(coefficient.variable());
      Cells cells = coefficients.get().value(coefficient.term());
      cells
          .value(ofLevel ? coefficient.level() : null)
          .value(ofLevel ? coefficient.baseline() : null);
      cells
          .number(ratio(log.mean()))
          .number(ratio(interval.lower()))
          .number(ratio(interval.upper()));
      cells.number(log.mean()).number(log.sd()).number(interval.lower()).number(interval.upper());
    }
  }

  /** It is missing where it is too large or too small for a number. */
  private static double ratio(double log) {
    double ratio = Math.exp(log);
    return ratio >= Double.MIN_NORMAL ? Cells.finite(ratio) : Double.NaN;
  }

  private String shape() {
    String terms = fit.shape();
    return Character.toUpperCase(terms.charAt(0))
        + terms.substring(1)
        + (lumpyProbability > 0.5 ? "; negative-binomial counts" : "; Poisson counts");
  }

  private String formula() {
    Variables names = rows.settings().variables();
    String rate = names.response() + (names.size() == null ? "" : " / " + names.size());
    return "log(" + rate + ") = " + fit.formula();
  }

  @Override
  public List<String> remarks() {
    return rows.responseRange().to() > 0
        ? List.of()
        : List.of(
            "there are no events, so the rate is only known to be small, and nothing is known of the predictors' effects.");
  }

  @Override
  public List<Effect> effects() {
    return new RateEffects(rows, fit).all();
  }
}

package org.bayesnodes.model.means;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Response;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.Storage;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;

/** Learns, stores and restores each group's mean. The groups share nothing. */
record MeanLearner(Recipe recipe) implements Learner<PowerSums>, Forecaster<PowerSums> {
  static final Output SUMS =
      Output.text("Sums", "the sums of powers that the other nodes read. Keep it unchanged.");

  private static final List<Output> ESTIMATES =
      List.of(
          Output.number("Mean", "the group's mean of y, weighted if there are weights."),
          Output.number("SD", "its uncertainty, as a standard error."),
          Output.number("Lower", "the start of the interval that holds the mean."),
          Output.number("Upper", "its end."));

  static final List<Output> OUTPUTS =
      Stream.concat(
              ESTIMATES.stream(),
              Stream.of(
                  Output.number("Noise SD", "the scatter of a row of weight 1 around the mean."),
                  Output.number(Response.TARGET.total(), "the sum of y times the weight so far."),
                  Output.number(Size.WEIGHT.title(), "the total weight so far."),
                  Output.whole("Rows", "the number of rows so far."),
                  SUMS))
          .toList();

  private static final CellText TEXT = new CellText(SUMS, "M", 1000);

  @Override
  public List<Output> outputs() {
    return OUTPUTS;
  }

  @Override
  public List<Output> coefficientOutputs() {
    return Stream.concat(Stream.of(Output.text("Term", "Intercept.")), ESTIMATES.stream()).toList();
  }

  @Override
  public Summariser<PowerSums> summariser(boolean continues, boolean fades) {
    return new PowerTally();
  }

  @Override
  public Learner.Fitter<PowerSums> fitter(Population<PowerSums> groups, double level) {
    return (sums, posterior, coefficients) -> {
      Outcome outcome = fit(sums);
      if (outcome.fit() instanceof MeanFit fit) {
        Distribution mean = fit.posterior();
        Interval interval = mean.interval(level);
        for (Cells cells : List.of(posterior, coefficients.get().value("Intercept"))) {
          cells.number(mean.mean()).number(mean.sd());
          cells.number(interval.lower()).number(interval.upper());
        }
        posterior.number(fit.estimate().varies() ? Math.sqrt(sums.rowVariance()) : Double.NaN);
      } else {
        posterior.missing(ESTIMATES.size() + 1);
      }
      posterior.number(sums.mean() * sums.weight()).number(sums.weight()).number(sums.rows());
      posterior.value(TEXT.write(sums.bytes()));
      return outcome;
    };
  }

  @Override
  public Outcome fit(PowerSums sums) {
    if (!Double.isFinite(sums.mean() + sums.meanVariance())) {
      return Outcome.failure("its values or weights are too large to square. Use a larger unit.");
    }
    if (!hasData(sums)) {
      return Outcome.failure("it has no rows that count.");
    }
    MeanFit fit = new MeanFit(sums);
    return Outcome.of(
        fit,
        fit.estimate().varies()
            ? null
            : "there is only one value so far, so the mean has no interval yet.");
  }

  @Override
  public List<Output> stored() {
    return List.of(SUMS);
  }

  @Override
  public PowerSums restore(StoredRow row) {
    PowerSums sums = PowerSums.of(TEXT.read(row));
    if (sums == null) {
      throw TEXT.invalid(row);
    }
    return sums;
  }

  @Override
  public PowerSums empty() {
    return PowerSums.about(0);
  }

  @Override
  public boolean hasData(PowerSums sums) {
    return sums.weight() > 0;
  }

  @Override
  public PowerSums merge(PowerSums first, PowerSums second) {
    return first.plus(second);
  }

  @Override
  public Storage.Fading<PowerSums> fading() {
    return PowerSums::faded;
  }

  @Override
  public int groupsAtOnce() {
    return 256;
  }
}

package org.bayesnodes.engine.fit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.likelihood.StoredLikelihoods;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/**
 * A fitted regression, which predicts without the rows and holds none of them. It is immutable. A
 * row x has a value for each variable: NaN where it is missing, and for a level its {@link
 * Variable#code}.
 */
public final class Curve {
  /** Under a link that bends, η stays within this of the highest fitted one: a factor of 10,000. */
  private static final double MOST_RISE = Math.log(1e4);

  /** It falls no further than this, so that no mean underflows. */
  private static final double MOST_FALL = 100;

  /**
   * Such a curve with this variance is as good as unknown: its interval spans a factor of 100,000.
   */
  private static final double MOST_VARIANCE = 9;

  /**
   * Series break with their past now and then, so a forecast has at most these degrees of freedom.
   */
  private static final double FORECAST_FREEDOM = 12;

  /** From so many coefficients on, their covariance no longer fits a core's cache. */
  private static final int LARGE = 300;

  /**
   * @param highest the highest η that was fitted to a row
   * @param means for each variable, the mean over the rows of the terms that read it alone, and
   *     then that of all others but the intercept
   * @param variances the same terms' variances over the rows
   */
  @SuppressWarnings("ArrayRecordComponent") // Only read.
  record Summary(
      double dispersion, double freedom, double highest, double[] means, double[] variances) {}

  private final List<Variable> variables;
  private final Estimate estimate;
  private final Spread spread;
  private final Likelihood likelihood;
  private final Summary summary;
  private final @Nullable Spacing spacing;
  private final StudentT standard;
  private final StudentT forecastStandard;

  Curve(
      List<Variable> variables,
      Estimate estimate,
      Spread spread,
      Likelihood likelihood,
      Summary summary,
      @Nullable Spacing spacing) {
    this.variables = new ArrayList<>(variables);
    this.estimate = estimate;
    this.spread = spread;
    this.likelihood = likelihood;
    this.summary = summary;
    this.spacing = spacing;
    standard = new StudentT(summary.freedom);
    forecastStandard =
        spacing == null || summary.freedom <= FORECAST_FREEDOM
            ? standard
            : new StudentT(FORECAST_FREEDOM);
  }

  public List<Variable> variables() {
    return Collections.unmodifiableList(variables);
  }

  public Likelihood likelihood() {
    return likelihood;
  }

  /** Null where the rows are no series. */
  public @Nullable Spacing spacing() {
    return spacing;
  }

  /** The periods of its seasons, in ascending order. */
  public List<Double> periods() {
    return estimate.design().terms().stream()
        .map(Term::period)
        .filter(period -> period > 0)
        .distinct()
        .sorted()
        .toList();
  }

  /** What its terms are parts of. */
  public List<Part> parts() {
    return estimate.design().terms().stream().map(Term::part).distinct().toList();
  }

  Estimate estimate() {
    return estimate;
  }

  public Cursor cursor() {
    return new Cursor();
  }

  public CurveSum sum() {
    return new CurveSum(this);
  }

  /** Works out one row after another. It serves one thread. */
  public final class Cursor {
    final Row row = new Row(variables);
    final Basis basis = new Basis(32);

    /** For each term, the variance at the last row that no coefficient carries. */
    final double[] unknown = new double[estimate.design().count()];

    private final Basis scratch = new Basis(32);
    private final double[] loadings = estimate.posterior().scratch();

    /** The {@link Part#variable} of each term but the intercept, once it has been asked for. */
    private int[] readers = {};

    private Cursor() {}

    public Expectation at(double[] x, double size) {
      return at(x, size, true);
    }

    /**
     * Unless it is {@code uncertain}, the coefficients are taken as known, which is far quicker.
     */
    Expectation at(double[] x, double size, boolean uncertain) {
      Design design = estimate.design();
      basis.clear();
      design.put(row.set(x), basis);
      double eta = basis.dot(0, basis.length(), estimate.posterior().mean());
      double variance =
          uncertain ? estimate.posterior().variance(basis, 0, basis.length(), loadings) : 0;
      return expected(x, size, eta, variance);
    }

    /** So many rows. Those of a large model are worked out together, up to 1.5 times as fast. */
    public Expectation[] at(int count, IntFunction<double[]> rows, IntToDoubleFunction sizes) {
      Expectation[] expected = new Expectation[count];
      Design design = estimate.design();
      if (count < 2 || design.solvedSize() < LARGE) {
        Arrays.setAll(expected, i -> at(rows.apply(i), sizes.applyAsDouble(i)));
        return expected;
      }
      Block block = Block.like(design, row.set(rows.apply(0)), Math.min(count, Block.ROWS));
      for (int first = 0; first < count; first += Block.ROWS) {
        block.restart(first);
        for (int i = first; i < Math.min(count, first + Block.ROWS); i++) {
          block.add(design, row.set(rows.apply(i)));
        }
        double[] variances = estimate.posterior().variances(block);
        for (int k = 0; k < block.rows; k++) {
          double[] x = rows.apply(first + k);
          row.set(x);
          double eta = block.dot(k, estimate.posterior().mean());
          expected[first + k] = expected(x, sizes.applyAsDouble(first + k), eta, variances[k]);
        }
      }
      return expected;
    }

    /** Adds what the coefficients do not carry to their η and its variance, at the present row. */
    private Expectation expected(double[] x, double size, double carried, double ofCarried) {
      Design design = estimate.design();
      double eta = carried;
      double variance = ofCarried;
      double scatter = estimate.scatter();
      double lift = 0;
      for (int t = 0; t < unknown.length; t++) {
        unknown[t] = estimate.variances()[t] * design.term(t).unknown(row);
        variance += unknown[t];
        // A new level is like the others, and their mean lies above their middle.
        lift += unknown[t] > 0 && design.term(t).prior() == Prior.LEVELS ? unknown[t] : 0;
      }
      for (int j = 0; j < x.length; j++) {
        if (isUnlearnedGap(j)) {
          eta += summary.means[j] - partsOf(j);
          scatter += summary.variances[j];
          lift += summary.variances[j];
        }
      }
      if (likelihood.link() != Link.IDENTITY) {
        eta += likelihood.link() == Link.LOG ? Math.min(1, lift) / 2 : 0;
        eta = Math.max(summary.highest - MOST_FALL, Math.min(summary.highest + MOST_RISE, eta));
        variance = Math.min(MOST_VARIANCE, variance);
      }
      boolean forecast = spacing != null && x[spacing.variable()] > spacing.last();
      if (forecast && likelihood.link() == Link.LOG) {
        // The variance of a log levels off, or the mean would grow without bound.
        variance = Math.tanh(variance);
      }
      return new Expectation(
          eta,
          variance,
          scatter,
          spread.at(row, eta, scratch),
          size,
          summary.dispersion,
          forecast ? forecastStandard : standard);
    }

    /**
     * The row's noise, with the η of only some parts and, if it is {@code uncertain}, its variance.
     */
    public Expectation only(Predicate<Part> parts, double[] x, double size, boolean uncertain) {
      Expectation whole = at(x, size, false);
      Design design = estimate.design();
      double variance = 0;
      row.set(x);
      basis.clear();
      for (int t = 0; t < unknown.length; t++) {
        if (parts.test(design.term(t).part())) {
          basis.put(design.term(t), design.offset(t), row);
          variance += unknown[t];
        }
      }
      variance += uncertain ? estimate.posterior().variance(basis, 0, basis.length(), loadings) : 0;
      return new Expectation(
          basis.dot(0, basis.length(), estimate.posterior().mean()),
          likelihood.link() == Link.IDENTITY ? variance : Math.min(MOST_VARIANCE, variance),
          whole.scatter(),
          whole.spread(),
          size,
          whole.dispersion(),
          whole.standard());
    }

    private boolean isUnlearnedGap(int j) {
      return row.isMissing(j) && !variables.get(j).hasGaps();
    }

    /** The terms that read only this variable, or for −1 those that read several. */
    private double partsOf(int j) {
      if (readers.length == 0) {
        readers =
            estimate.design().terms().stream()
                .map(Term::part)
                .mapToInt(part -> part.equals(Part.CONSTANT) ? Integer.MIN_VALUE : part.variable())
                .toArray();
      }
      double sum = 0;
      for (int t = 0; t < unknown.length; t++) {
        if (readers[t] == j) {
          sum += estimate.design().value(t, row, estimate.posterior().mean(), scratch);
        }
      }
      return sum;
    }

    /**
     * Splits the row's mean less that of an average row: what each variable adds, and last what
     * interactions add. Under a link that bends, each gets its share of the change in η.
     */
    public double[] contributions(double[] x, double size) {
      Expectation expected = at(x, size, false);
      row.set(x);
      double[] shares = new double[x.length + 1];
      double base = expected.eta();
      for (int j = 0; j <= x.length; j++) {
        shares[j] =
            j < x.length && isUnlearnedGap(j)
                ? 0
                : partsOf(j < x.length ? j : -1) - summary.means[j];
        base -= shares[j];
      }
      double change = expected.eta() - base;
      double rate =
          Math.abs(change) < 1e-6
              ? likelihood.slope(base, size)
              : (likelihood.mean(expected.eta(), size) - likelihood.mean(base, size)) / change;
      Arrays.setAll(shares, k -> rate * shares[k]);
      return shares;
    }
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(variables.size());
    for (Variable variable : variables) {
      variable.write(out);
    }
    estimate.write(out);
    spread.write(out);
    likelihood.write(out);
    Numbers.write(out, summary.dispersion, summary.freedom, summary.highest);
    Numbers.write(out, summary.means);
    Numbers.write(out, summary.variances);
    Numbers.write(out, spacing == null ? new double[0] : spacing.numbers());
  }

  public static Curve read(DataInput in) throws IOException {
    List<Variable> variables = new ArrayList<>();
    for (int left = Numbers.count(in); left > 0; left--) {
      variables.add(Variable.read(in));
    }
    Estimate estimate = Estimate.read(in);
    Spread spread = Spread.read(in);
    Likelihood likelihood = StoredLikelihoods.read(in);
    double[] v = Numbers.read(in);
    Summary summary = new Summary(v[0], v[1], v[2], Numbers.read(in), Numbers.read(in));
    double[] spacing = Numbers.read(in);
    return new Curve(
        variables,
        estimate,
        spread,
        likelihood,
        summary,
        spacing.length == 0 ? null : Spacing.of(spacing));
  }
}

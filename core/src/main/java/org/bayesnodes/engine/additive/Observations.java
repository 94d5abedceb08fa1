package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.Spread;
import org.bayesnodes.engine.terms.Terms;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a model learns from. They are sorted, and so are the levels, so that the order in
 * which they came changes no digit of a result.
 */
public final class Observations {
  /** Collects the columns, which are read but never changed. All values must be finite. */
  public static final class Builder {
    private final List<Variable> variables;
    private final String response;
    private final double[] y;
    private double @Nullable [] weights;
    private double @Nullable [] multiplicities;
    private double @Nullable [] shifts;
    private List<Double> periods = List.of();

    private Builder(List<Variable> variables, String response, double[] y) {
      this.variables = variables;
      this.response = response;
      this.y = y;
    }

    /** Positive numbers: a row's noise variance is divided by its weight. For counts, exposures. */
    public Builder weights(double @Nullable [] values) {
      weights = values;
      return this;
    }

    /** How many rows each row of a sample stands for: 1 or more. */
    public Builder multiplicities(double @Nullable [] values) {
      multiplicities = values;
      return this;
    }

    /**
     * What is added to each row's response for the curve, though not for the noise. The response is
     * y, or its logarithm where the curve is one.
     */
    public Builder shifts(double @Nullable [] values) {
      shifts = values;
      return this;
    }

    /** The periods of the first predictor's seasons, in its units. */
    public Builder seasons(List<Double> values) {
      periods = List.copyOf(new TreeSet<>(values));
      return this;
    }

    /** There must be a row. */
    public Observations build() {
      return new Observations(this);
    }
  }

  private final String response;
  private final List<Double> periods;
  private final List<Domain> domains = new ArrayList<>();
  private final int[] order;
  private final double[][] columns;
  private final double[] y;
  private final double[] weights;
  private final double[] multiplicities;
  private final double[] shifts;
  private final Terms terms;

  public static Builder of(List<Variable> variables, String response, double[] y) {
    return new Builder(variables, response, y);
  }

  private Observations(Builder given) {
    response = given.response;
    periods = given.periods;
    int count = given.variables.size();
    List<List<String>> levels = new ArrayList<>();
    double[][] all = new double[count + 4][];
    for (int j = 0; j < count; j++) {
      Variable variable = given.variables.get(j);
      levels.add(levelsThatOccur(variable));
      all[j] =
          variable.kind() == PredictorKind.CATEGORY
              ? recoded(variable, levels.get(j))
              : variable.values();
    }
    all[count] = given.y;
    all[count + 1] = orConstant(given.weights, given.y.length, 1);
    all[count + 2] = orConstant(given.multiplicities, given.y.length, 1);
    all[count + 3] = orConstant(given.shifts, given.y.length, 0);
    order = RowOrder.of(all, given.y.length);
    Arrays.setAll(all, j -> RowOrder.pick(all[j], order));
    columns = Arrays.copyOf(all, count);
    y = all[count];
    weights = all[count + 1];
    multiplicities = all[count + 2];
    shifts = all[count + 3];
    List<Spread> spreads = new ArrayList<>();
    for (int j = 0; j < count; j++) {
      Variable variable = given.variables.get(j);
      Spread spread = Spread.of(columns[j], multiplicities);
      double typical =
          variable.kind() == PredictorKind.CATEGORY ? spread.commonest() : spread.quantile(0.5);
      spreads.add(spread);
      domains.add(
          new Domain(
              variable.name(),
              variable.kind(),
              spread.min(),
              spread.max(),
              typical,
              levels.get(j)));
    }
    terms = new Terms(domains, spreads, periods);
  }

  private static List<String> levelsThatOccur(Variable variable) {
    TreeSet<String> names = new TreeSet<>();
    for (int i = 0;
        variable.kind() == PredictorKind.CATEGORY && i < variable.values().length;
        i++) {
      names.add(variable.levels().get((int) variable.values()[i]));
    }
    return List.copyOf(names);
  }

  private static double[] recoded(Variable variable, List<String> sorted) {
    int[] codes = new int[variable.levels().size()];
    Arrays.setAll(codes, k -> Collections.binarySearch(sorted, variable.levels().get(k)));
    double[] values = new double[variable.values().length];
    Arrays.setAll(values, i -> codes[(int) variable.values()[i]]);
    return values;
  }

  private static double[] orConstant(double @Nullable [] values, int size, double constant) {
    if (values != null) {
      return values;
    }
    double[] constants = new double[size];
    Arrays.fill(constants, constant);
    return constants;
  }

  public int size() {
    return y.length;
  }

  /** The position that this row had in the columns as they were given. */
  public int givenPosition(int row) {
    return order[row];
  }

  /** The row's predictors, with a category as its code in {@link #domains}. */
  public double[] x(int row) {
    double[] x = new double[columns.length];
    Arrays.setAll(x, j -> columns[j][row]);
    return x;
  }

  public double y(int row) {
    return y[row];
  }

  public double weight(int row) {
    return weights[row];
  }

  public double multiplicity(int row) {
    return multiplicities[row];
  }

  public double shift(int row) {
    return shifts[row];
  }

  public String response() {
    return response;
  }

  public List<Domain> domains() {
    return List.copyOf(domains);
  }

  public List<Double> seasons() {
    return periods;
  }

  double[][] columns() {
    return columns;
  }

  double[] multiplicities() {
    return multiplicities;
  }

  Terms terms() {
    return terms;
  }
}

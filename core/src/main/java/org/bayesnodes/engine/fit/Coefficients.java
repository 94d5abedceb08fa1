package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.FormulaText;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/** Reads the coefficients off a fit in its {@link Forms}, and says them in words and in symbols. */
final class Coefficients {
  private final Frame frame;
  private final Likelihood likelihood;
  private final Forms forms;
  private final Averages averages;
  private final StudentT standard;
  private final ToDoubleFunction<Part> importance;
  private final double[] reference;

  final List<Coefficient> rows = new ArrayList<>();
  final List<String> words = new ArrayList<>();

  /** What the formula has besides its powers. */
  final List<String> symbols = new ArrayList<>();

  /** For each row with a power, its loadings on the mean's scale, and their unit. */
  private final Map<Integer, double[]> loadings = new HashMap<>();

  private final Map<Integer, Double> units = new HashMap<>();
  private final Averages.Quantity intercept;

  /** {@code labels} gives the values of a number that is only a label, and else null. */
  Coefficients(
      Fitting fitting,
      Forms forms,
      ToDoubleFunction<Part> importance,
      IntFunction<double @Nullable []> labels) {
    frame = fitting.frame;
    likelihood = fitting.likelihood();
    this.forms = forms;
    this.importance = importance;
    averages = new Averages(fitting, Estimate.of(forms.fit, likelihood));
    standard = forms.fit.standard();
    int predictors = frame.request.predictors();
    reference =
        IntStream.range(0, predictors).mapToDouble(j -> baseline(j, labels.apply(j))).toArray();
    intercept = averages.at(reference);
    rows.add(new Coefficient("", -1, 0, null, null, null, null, Double.NaN));
    for (int j = 0; j < predictors; j++) {
      Variable variable = frame.variables.get(j);
      double[] values = labels.apply(j);
      if (variable.range().width() == 0) {
        words.add("one value of " + variable.name());
      } else if (variable.isCategory() || values != null) {
        addLevels(
            j,
            values == null
                ? IntStream.range(0, variable.levels().size()).asDoubleStream().toArray()
                : values);
      } else if (forms.degree(j) > 0) {
        addSlopes(j, forms.degree(j));
      }
    }
    rows.set(0, row(0, "Intercept", -1, 0, intercept, 1, null, null));
  }

  /** The chosen level, the first of two, or else the commonest; for a number its median. */
  private double baseline(int j, double @Nullable [] labels) {
    Variable variable = frame.variables.get(j);
    String chosen = frame.request.baselines().get(variable.name());
    if (labels != null) {
      return Arrays.stream(labels)
          .filter(label -> Words.number(label).equals(chosen))
          .findAny()
          .orElse(frame.spreads.get(j).commonest());
    }
    int position = chosen == null ? -1 : variable.levels().indexOf(chosen);
    return position >= 0 ? position : variable.levels().size() == 2 ? 0 : variable.typical();
  }

  private String level(int j, double value) {
    Variable variable = frame.variables.get(j);
    return variable.isCategory() ? variable.levels().get((int) value) : Words.number(value);
  }

  private void addLevels(int j, double[] values) {
    String name = frame.variables.get(j).name();
    boolean two = values.length == 2;
    Averages.Along along = averages.new Along(j, values.length + 1);
    Averages.Quantity base = along.at(reference[j]);
    for (double value : values) {
      if (!two || value != reference[j]) {
        Averages.Quantity step = along.at(value).plus(-1, base);
        String term = two ? name : name + " = " + level(j, value);
        rows.add(
            row(
                rows.size(),
                term,
                j,
                two ? 1 : -1,
                step,
                1,
                level(j, value),
                level(j, reference[j])));
      }
    }
    words.add((two ? "step in " : values.length + " levels of ") + name);
    if (!two) {
      symbols.add("offset(" + name + ")");
    }
  }

  private void addSlopes(int j, int degree) {
    Variable variable = frame.variables.get(j);
    double width = variable.range().width();
    boolean polynomial = degree > 1 && degree < Term.CURVED;
    List<Averages.Quantity> powers =
        polynomial ? powers(j, degree) : List.of(averages.new Along(j, 2).slope());
    for (int k = 1; k <= powers.size(); k++) {
      intercept.plus(-Math.pow(reference[j] / width, k), powers.get(k - 1));
      rows.add(
          row(
              rows.size(),
              variable.name() + (k > 1 ? "^" + k : ""),
              j,
              k,
              powers.get(k - 1),
              Math.pow(width, -k),
              null,
              null));
    }
    String form =
        List.of(
                "straight line in ",
                "quadratic in ",
                "cubic in ",
                j == frame.axis ? "changing trend in " : "smooth curve in ")
            .get(degree - 1);
    words.add((frame.spreads.get(j).distinct() == 2 ? "step in " : form) + variable.name());
  }

  /**
   * The coefficients of (x/width)^k from k = 1 on, by Lagrange's polynomials through even nodes.
   */
  private List<Averages.Quantity> powers(int j, int degree) {
    Range range = frame.variables.get(j).range();
    Averages.Along along = averages.new Along(j, degree + 1);
    List<Averages.Quantity> powers = Stream.generate(averages::zero).limit(degree).toList();
    Averages.Quantity first = along.at(range.from());
    for (int node = 1; node <= degree; node++) {
      double[] monomials = new double[degree + 1];
      monomials[0] = 1;
      for (int other = 0; other <= degree; other++) {
        double root = range.from() / range.width() + (double) other / degree;
        for (int k = degree; k >= 0 && other != node; k--) {
          monomials[k] =
              ((k > 0 ? monomials[k - 1] : 0) - root * monomials[k]) * degree / (node - other);
        }
      }
      Averages.Quantity rise = along.at(range.point(node, degree + 1)).plus(-1, first);
      for (int k = 1; k <= degree; k++) {
        powers.get(k - 1).plus(monomials[k], rise);
      }
    }
    return powers;
  }

  private Coefficient row(
      int position,
      String term,
      int variable,
      int power,
      Averages.Quantity quantity,
      double unit,
      @Nullable String level,
      @Nullable String baseline) {
    double[] onLink = quantity.loadings(false);
    Distribution link =
        distribution(
            power == 0 ? likelihood.origin() : 0,
            unit * likelihood.unit(),
            quantity.value(false),
            onLink);
    boolean same = likelihood.link() == Link.IDENTITY;
    double[] onMean = same ? onLink : quantity.loadings(true);
    double meanUnit = unit * likelihood.slope(0, 1);
    if (power >= 0) {
      loadings.put(position, onMean);
      units.put(position, meanUnit);
    }
    return new Coefficient(
        term,
        variable,
        power,
        level,
        baseline,
        link,
        same ? link : distribution(0, meanUnit, quantity.value(true), onMean),
        variable < 0 ? Double.NaN : importance.applyAsDouble(Part.of(variable)));
  }

  private Distribution distribution(double origin, double unit, double value, double[] own) {
    return new ScaledT(
        origin + unit * value, unit * Math.sqrt(Vectors.dot(own, own, own.length)), standard);
  }

  /** Adds a part that has no one number. */
  void addPart(String term, double share) {
    rows.add(new Coefficient(term, -1, -1, null, null, null, null, share));
  }

  double covariance(int a, int b) {
    double[] first = loadings.get(a);
    double[] second = loadings.get(b);
    return first == null || second == null
        ? Double.NaN
        : units.getOrDefault(a, 0.0)
            * Vectors.dot(first, second, first.length)
            * units.getOrDefault(b, 0.0)
            * standard.sd()
            * standard.sd();
  }

  /** On the link's scale. s(x) is what a smooth curve adds to its average slope. */
  String formula() {
    // Raw powers cancel where x lies far from 0, and then need more digits to give the curve.
    double lost =
        rows.stream()
            .filter(row -> row.power() > 0)
            .mapToDouble(
                row ->
                    FormulaText.digitsLost(
                        reference[row.variable()],
                        frame.variables.get(row.variable()).range().width(),
                        row.power()))
            .max()
            .orElse(0);
    FormulaText formula = new FormulaText(lost);
    for (Coefficient row : rows) {
      if (row.power() >= 0 && row.onLink() != null) {
        boolean curved =
            row.power() > 0 && row.level() == null && forms.degree(row.variable()) == Term.CURVED;
        String factor =
            row.level() != null
                ? "[" + row.term() + " = " + row.level() + "]"
                : curved ? row.term() + " + s(" + row.term() + ")" : row.term();
        formula.add(row.onLink().mean(), row.power() == 0 ? "" : factor);
      }
    }
    return Stream.concat(Stream.of(formula.toString()), symbols.stream())
        .collect(Collectors.joining(" + "));
  }
}

package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.terms.Burst;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.Drift;
import org.bayesnodes.engine.terms.Power;
import org.bayesnodes.engine.terms.Season;
import org.bayesnodes.engine.terms.Term;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;

/**
 * Reads the coefficients off the reported shape. Lines and powers get a prior so wide that a
 * polynomial's coefficients are those of least squares. Every other coefficient is a difference
 * between two points of the curve, without its seasons, with the other predictors at their typical
 * values. Its variance follows from its gradient in the basis' coefficients.
 */
final class Reading {
  private static final double WIDE = 1e12;

  /** A coefficient's value, and its gradient over the family's unit. */
  private static final class Quantity {
    final double[] gradient;
    double value;
    String term = "Intercept";
    int variable = -1;
    String level = "";
    String baseline = "";

    Quantity(int size) {
      gradient = new double[size];
    }

    Quantity plus(double times, Quantity other) {
      value += times * other.value;
      for (int j = 0; j < gradient.length; j++) {
        gradient[j] += times * other.gradient[j];
      }
      return this;
    }
  }

  private final Observations data;
  private final Family<?> family;
  private final Solver solver;
  private final Design design;
  private final List<Domain> domains;
  private final List<Form> forms = new ArrayList<>();
  private final double[] reference;
  private final double dispersion;
  private final StudentT standard;
  private boolean drifts;

  Reading(Observations data, Family<?> family, Solver solver, ShapeSearch search) {
    this.data = data;
    this.family = family;
    this.solver = solver;
    design = solver.design();
    domains = data.domains();
    reference = new double[domains.size()];
    for (int j = 0; j < domains.size(); j++) {
      forms.add(search.formOr(j, formWithoutChoice(j)));
      reference[j] = domains.get(j).levels().size() == 2 ? 0 : domains.get(j).typical();
    }
    double[] variances = search.reported().variances.clone();
    for (int t = 0; t < variances.length; t++) {
      Term term = design.terms().get(t);
      drifts |= term instanceof Drift && variances[t] > 0;
      if (term instanceof Power && forms.get(term.variable()) != Form.SMOOTH && variances[t] > 0) {
        variances[t] = Math.max(variances[t], WIDE);
      }
    }
    double rows = solver.rows().total();
    boolean solved = Double.isFinite(solver.climb(variances, 0));
    double freedom = rows - solver.freedom();
    if (!solved || (family.learnsDispersion() && freedom < 0.5)) {
      // Least squares would pass through every row, and leave nothing to measure the noise by.
      solver.climb(search.reported().variances, 0);
      freedom = rows - 1;
    } else if (forms.contains(Form.SMOOTH) || forms.contains(Form.CATEGORY)) {
      freedom = Math.max(freedom, rows - 1 - flatTerms(variances));
    }
    boolean learned = family.learnsDispersion();
    dispersion = learned ? solver.dispersion() * (rows - 1) / freedom * family.inflation() : 1;
    standard = learned ? new StudentT(freedom) : StudentT.NORMAL;
  }

  private static int flatTerms(double[] variances) {
    int count = 0;
    for (double variance : variances) {
      count += variance >= WIDE ? 1 : 0;
    }
    return count;
  }

  private Form formWithoutChoice(int variable) {
    Domain domain = domains.get(variable);
    if (domain.width() == 0) {
      return Form.CONSTANT;
    }
    if (domain.levels().size() > 2) {
      return Form.CATEGORY;
    }
    if (!data.terms().bends(variable)) {
      return Form.TWO_VALUED;
    }
    // Only lines are left after a failure, and a skewed predictor has a second one in its warp.
    boolean warped =
        design.terms().stream()
            .anyMatch(
                term ->
                    term.variable() == variable
                        && term instanceof Power power
                        && !power.warp().isStraight());
    return warped ? Form.SMOOTH : Form.LINE;
  }

  <N extends Noise> AdditiveFit<N> of(AdditiveModel<N> model, List<String> notes) {
    List<Quantity> onCurve = quantities(false);
    List<Quantity> read = family.isReadExponentiated() ? quantities(true) : onCurve;
    int count = read.size();
    double[] sizes = new double[count];
    double[][] products = new double[count][count];
    List<Coefficient> coefficients = new ArrayList<>();
    for (int a = 0; a < count; a++) {
      Quantity quantity = read.get(a);
      sizes[a] = normalise(quantity.gradient) * family.unit() * Math.sqrt(dispersion);
      double[] solved = quantity.gradient.clone();
      solver.timesCovariance(solved);
      for (int b = 0; b <= a; b++) {
        products[a][b] = dot(solved, read.get(b).gradient);
      }
      double scale = sizes[a] * Math.sqrt(Math.max(0, products[a][a]));
      coefficients.add(
          new Coefficient(
              quantity.term,
              quantity.variable,
              quantity.level,
              quantity.baseline,
              new ScaledT(quantity.value, scale, standard)));
    }
    for (int a = 0; a < count; a++) {
      for (int b = 0; b <= a; b++) {
        products[a][b] *= sizes[a] * sizes[b] * standard.sd() * standard.sd();
        products[b][a] = products[a][b];
      }
    }
    Wording wording = new Wording(data, forms, drifts);
    onCurve.forEach(quantity -> wording.add(quantity.variable, quantity.term, quantity.value));
    return new AdditiveFit<>(
        model, forms, coefficients, products, wording.shape(), wording.formula(), notes);
  }

  /** Divides by the largest entry and gives it, so that no square overflows in odd units. */
  private static double normalise(double[] gradient) {
    double largest = 0;
    for (double entry : gradient) {
      largest = Math.max(largest, Math.abs(entry));
    }
    for (int j = 0; largest > 0 && j < gradient.length; j++) {
      gradient[j] /= largest;
    }
    return largest;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int j = 0; j < a.length; j++) {
      sum += a[j] * b[j];
    }
    return sum;
  }

  /** The intercept is the curve at the reference row, less what the slopes give there. */
  private List<Quantity> quantities(boolean exponentiated) {
    Quantity intercept = curveAt(0, reference[0], exponentiated);
    List<Quantity> all = new ArrayList<>(List.of(intercept));
    for (int j = 0; j < domains.size(); j++) {
      Domain domain = domains.get(j);
      if (domain.kind() == PredictorKind.CATEGORY) {
        addLevels(all, j, exponentiated);
        continue;
      }
      int degree = forms.get(j) == Form.CONSTANT ? 0 : Math.max(1, forms.get(j).degree());
      for (int power = 1; power <= degree; power++) {
        Quantity slope =
            degree > 1
                ? rawPower(j, power)
                : difference(j, domain.min(), domain.max(), domain.width(), exponentiated);
        slope.term = domain.name() + (power > 1 ? "^" + power : "");
        slope.variable = j;
        intercept.plus(-Math.pow(reference[j], power), slope);
        all.add(slope);
      }
    }
    return all;
  }

  private void addLevels(List<Quantity> all, int variable, boolean exponentiated) {
    Domain domain = domains.get(variable);
    List<String> levels = domain.levels();
    for (int code = levels.size() > 2 ? 0 : 1; code < levels.size(); code++) {
      Quantity offset = difference(variable, reference[variable], code, 1, exponentiated);
      offset.variable = variable;
      offset.level = levels.get(code);
      offset.baseline = levels.get((int) reference[variable]);
      offset.term = domain.name() + (levels.size() > 2 ? " = " + offset.level : "");
      all.add(offset);
    }
  }

  private Quantity rawPower(int variable, int power) {
    Quantity quantity = new Quantity(design.shape().size());
    for (int t = 0; t < design.terms().size(); t++) {
      if (design.terms().get(t) instanceof Power term
          && term.variable() == variable
          && term.degree() >= power
          && term.warp().isStraight()) {
        quantity.gradient[design.indices(t)[0]] = term.inRawPowers()[power];
      }
    }
    quantity.value = family.unit() * dot(quantity.gradient, solver.coefficients());
    return quantity;
  }

  private Quantity difference(
      int variable, double from, double to, double divisor, boolean exponentiated) {
    Quantity step =
        curveAt(variable, to, exponentiated).plus(-1, curveAt(variable, from, exponentiated));
    if (!exponentiated) {
      step.value = family.unit() * dot(step.gradient, solver.coefficients());
    }
    return new Quantity(step.gradient.length).plus(1 / divisor, step);
  }

  /** The curve at the reference row with one predictor changed. */
  private Quantity curveAt(int variable, double value, boolean exponentiated) {
    SparseRows row = new SparseRows(1, 16);
    for (int t = 0; t < design.terms().size(); t++) {
      Term term = design.terms().get(t);
      if (!(term instanceof Season || term instanceof Drift || term instanceof Burst)) {
        design.put(row, t, term.variable() == variable ? value : reference[term.variable()]);
      }
    }
    row.put(design.intercept(), 1);
    row.endRow();
    Quantity quantity = new Quantity(design.shape().size());
    double curve = family.origin() + family.unit() * row.dot(0, solver.coefficients());
    quantity.value = exponentiated ? Math.exp(curve) : curve;
    row.addTo(quantity.gradient, 0, exponentiated ? quantity.value : 1);
    return quantity;
  }
}

package org.bayesnodes.additive;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.model.PredictorKind;
import org.bayesnodes.terms.Domain;

/** Says in words and in symbols which shape was found. */
final class Wording {
  private final Observations data;
  private final List<Domain> domains;
  private final List<Form> forms;
  private final boolean drifts;
  private final StringBuilder formula = new StringBuilder();
  private final MathContext digits;
  private int previous = -1;

  Wording(Observations data, List<Form> forms, boolean drifts) {
    this.data = data;
    this.forms = forms;
    this.drifts = drifts;
    domains = data.domains();
    // Raw powers cancel where x lies far from 0, and then need more digits to give the curve.
    double lost = 0;
    for (int j = 0; j < domains.size(); j++) {
      Domain domain = domains.get(j);
      if (forms.get(j).degree() > 0) {
        double distance = Math.abs(domain.typical()) / domain.width();
        lost = Math.max(lost, forms.get(j).degree() * Math.log10(1 + distance));
      }
    }
    digits = new MathContext((int) Math.min(17, 5 + lost));
  }

  /** Takes the coefficients in order, the intercept first. */
  void add(int variable, String term, double value) {
    boolean repeated = variable == previous;
    previous = variable;
    if (variable < 0) {
      formula.append(number(value));
      return;
    }
    Domain domain = domains.get(variable);
    switch (forms.get(variable)) {
      case CATEGORY -> formula.append(repeated ? "" : " + offset(" + domain.name() + ")");
      case SMOOTH -> addProduct(value, term + " + s(" + term + ")");
      default ->
          addProduct(
              value,
              domain.kind() == PredictorKind.CATEGORY
                  ? "[" + term + " = " + domain.levels().get(1) + "]"
                  : term);
    }
  }

  private void addProduct(double value, String factor) {
    formula.append(value < 0 ? " - " : " + ").append(number(Math.abs(value)));
    formula.append(" * ").append(factor);
  }

  private String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, digits).stripTrailingZeros();
    return Math.abs(value) >= 1 && Math.abs(value) < 1e9
        ? rounded.toPlainString()
        : rounded.toString();
  }

  /** The right-hand side: s(x) is what a smooth curve adds to its average slope. */
  String formula() {
    StringBuilder all = new StringBuilder(formula);
    for (double period : seasons()) {
      all.append(" + season(").append(domains.get(0).name());
      all.append(", ").append(number(period)).append(')');
    }
    return all.toString();
  }

  private List<Double> seasons() {
    return data.terms().isSeries() ? data.seasons() : List.of();
  }

  String shape() {
    List<String> parts = new ArrayList<>();
    for (int j = 0; j < domains.size(); j++) {
      parts.add(words(forms.get(j), domains.get(j)) + domains.get(j).name());
    }
    for (double period : seasons()) {
      parts.add((drifts ? "changing season of " : "season of ") + number(period));
    }
    return String.join(", ", parts);
  }

  private static String words(Form form, Domain domain) {
    return switch (form) {
      case CONSTANT -> "one value of ";
      case TWO_VALUED -> "step in ";
      case CATEGORY -> domain.levels().size() + " levels of ";
      case LINE -> "straight line in ";
      case QUADRATIC -> "quadratic in ";
      case CUBIC -> "cubic in ";
      case SMOOTH -> "smooth curve in ";
    };
  }
}

package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.value.FormulaText;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.terms.Domain;

/** Says in words and in symbols which shape was found. */
final class Wording {
  private final Observations data;
  private final List<Domain> domains;
  private final List<Form> forms;
  private final boolean drifts;
  private final FormulaText formula;
  private final List<String> rest = new ArrayList<>();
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
      lost =
          Math.max(
              lost,
              FormulaText.digitsLost(domain.typical(), domain.width(), forms.get(j).degree()));
    }
    formula = new FormulaText(lost);
  }

  /** Takes the coefficients in order, the intercept first. */
  void add(int variable, String term, double value) {
    boolean repeated = variable == previous;
    previous = variable;
    if (variable < 0) {
      formula.add(value, "");
      return;
    }
    Domain domain = domains.get(variable);
    switch (forms.get(variable)) {
      case CATEGORY -> {
        if (!repeated) {
          rest.add("offset(" + domain.name() + ")");
        }
      }
      case SMOOTH -> formula.add(value, term + " + s(" + term + ")");
      default ->
          formula.add(
              value,
              domain.kind() == PredictorKind.CATEGORY
                  ? "[" + term + " = " + domain.levels().get(1) + "]"
                  : term);
    }
  }

  /** The right-hand side: s(x) is what a smooth curve adds to its average slope. */
  String formula() {
    List<String> parts = new ArrayList<>(List.of(formula.toString()));
    parts.addAll(rest);
    for (double period : seasons()) {
      parts.add("season(" + domains.get(0).name() + ", " + periodText(period) + ")");
    }
    return String.join(" + ", parts);
  }

  private static String periodText(double period) {
    return new FormulaText(2).number(period);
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
      parts.add((drifts ? "changing season of " : "season of ") + periodText(period));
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

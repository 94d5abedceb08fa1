package org.bayesnodes.engine.additive;

import java.util.List;

/**
 * A model with what can be read of it. The model averages over shapes; the rest describes the
 * likeliest shape alone, and is no part of the stored form.
 */
public final class AdditiveFit<N extends Noise> {
  private final AdditiveModel<N> model;
  private final List<Form> forms;
  private final List<Coefficient> coefficients;
  private final double[][] covariances;
  private final String shape;
  private final String formula;
  private final List<String> notes;

  AdditiveFit(
      AdditiveModel<N> model,
      List<Form> forms,
      List<Coefficient> coefficients,
      double[][] covariances,
      String shape,
      String formula,
      List<String> notes) {
    this.model = model;
    this.forms = List.copyOf(forms);
    this.coefficients = List.copyOf(coefficients);
    this.covariances = covariances;
    this.shape = shape;
    this.formula = formula;
    this.notes = notes;
  }

  public AdditiveModel<N> model() {
    return model;
  }

  /** How the curve follows each predictor. */
  public List<Form> forms() {
    return forms;
  }

  /** The intercept, and then each predictor's coefficients. A constant predictor has none. */
  public List<Coefficient> coefficients() {
    return coefficients;
  }

  /** The covariance of two of the {@link #coefficients}. */
  public double covariance(int first, int second) {
    return covariances[first][second];
  }

  /** The terms in words, such as "straight line in size, 5 levels of colour". */
  public String shape() {
    return shape;
  }

  /** The linear predictor in symbols, such as "1.5 + 2 * size + offset(colour)". */
  public String formula() {
    return formula;
  }

  /** Sentences that the user should be warned with. Usually there are none. */
  public List<String> notes() {
    return notes;
  }
}

package org.bayesnodes.group;

/** One observed row. */
public final class Observation {
  private final double[] predictors;
  private final double response;
  private final double size;

  Observation(double[] predictors, double response, double size) {
    this.predictors = predictors;
    this.response = response;
    this.size = size;
  }

  public double predictor(int index) {
    return predictors[index];
  }

  public double response() {
    return response;
  }

  public double size() {
    return size;
  }
}

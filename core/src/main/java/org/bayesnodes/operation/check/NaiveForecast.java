package org.bayesnodes.operation.check;

/**
 * The forecast that knows only the checked rows' average: for counts, that per exposure or trial.
 */
final class NaiveForecast {
  /** The first row's value per size. Sums of distances from it keep their digits. */
  private double origin = Double.NaN;

  private long rows;
  private double distances;
  private double squaredDistances;
  private double sizes;
  private double squaredSizes;
  private double products;

  void add(double observed, double size) {
    if (Double.isNaN(origin)) {
      origin = observed / size;
    }
    double distance = size > 0 ? observed - origin * size : 0;
    rows++;
    distances += distance;
    squaredDistances += distance * distance;
    sizes += size;
    squaredSizes += size * size;
    products += distance * size;
  }

  /** Its RMSE, with one degree of freedom for the average; NaN where the rows do not vary. */
  double rootMeanSquare() {
    double shift = distances / sizes;
    double squares = squaredDistances - shift * (2 * products - shift * squaredSizes);
    return squares > 0 && rows > 1 ? Math.sqrt(squares / (double) (rows - 1)) : Double.NaN;
  }
}

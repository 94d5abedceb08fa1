package org.bayesnodes.math.distribution;

/**
 * A shape of noise with the mean 0 and the variance 1, whose two tails can each be heavier or
 * lighter than a normal's. It is a sinh-arcsinh distribution: with a = asinh(z), N = (e^(ra) −
 * e^(−la))/2 is standard normal. So a tail falls like exp(−z^(2r)), and r = l = 1 is the normal.
 */
public final class Tails {
  public static final Tails NORMAL = new Tails(1, 1);

  /** Moments are sums over this many even steps in a, out to about 6 SDs of N. */
  private static final int NODES = 40;

  private static final double REACH = Math.log(12);

  /** The spacing and the number of the scales at which {@link #logMeanOfExp} is tabulated. */
  private static final double SCALE_STEP = 0.125;

  private static final int SCALES = 40;

  private final double right;
  private final double left;
  private final double[] nodes = new double[NODES];
  private final double[] weights = new double[NODES];
  private final double mean;
  private final double sd;

  /** Filled as it is needed, by any thread with the same numbers; 0 where not yet. */
  private final double[] table = new double[SCALES + 1];

  public Tails(double right, double left) {
    this.right = right;
    this.left = left;
    double start = -REACH / left;
    double step = (REACH / right - start) / (NODES - 1);
    double[] powers = {Math.exp(right * start), Math.exp(-left * start), Math.exp(start)};
    double[] growth = {Math.exp(right * step), Math.exp(-left * step), Math.exp(step)};
    double total = 0;
    double first = 0;
    double second = 0;
    for (int k = 0; k < NODES; k++) {
      double normal = (powers[0] - powers[1]) / 2;
      nodes[k] = (powers[2] - 1 / powers[2]) / 2;
      weights[k] = Math.exp(-normal * normal / 2) * (right * powers[0] + left * powers[1]);
      total += weights[k];
      first += weights[k] * nodes[k];
      second += weights[k] * nodes[k] * nodes[k];
      for (int j = 0; j < powers.length; j++) {
        powers[j] *= growth[j];
      }
    }
    mean = first / total;
    sd = Math.sqrt(second / total - mean * mean);
    for (int k = 0; k < NODES; k++) {
      weights[k] /= total;
      nodes[k] = (nodes[k] - mean) / sd;
    }
  }

  private boolean isNormal() {
    return right == 1 && left == 1;
  }

  /** log E e^(scale × Z). Its ratio to scale² is read from a table, to about three digits. */
  public double logMeanOfExp(double scale) {
    if (isNormal()) {
      return scale * scale / 2;
    }
    double along = Math.min(scale / SCALE_STEP, SCALES);
    int k = Math.min((int) along, SCALES - 1);
    return scale * scale * (tabulated(k) + (along - k) * (tabulated(k + 1) - tabulated(k)));
  }

  private double tabulated(int k) {
    if (table[k] == 0) {
      double scale = k * SCALE_STEP;
      double sum = 0;
      for (int j = 0; j < NODES; j++) {
        sum += weights[j] * Link.LOG.value(scale * nodes[j]);
      }
      table[k] = k == 0 ? 0.5 : Math.log(sum) / (scale * scale);
    }
    return table[k];
  }

  /** centre + scale × Z, with a Student-t in the place of N where the scale is only estimated. */
  public Distribution scaled(double centre, double scale, StudentT standard) {
    return isNormal()
        ? new ScaledT(centre, scale, standard)
        : new Scaled(this, centre, scale, standard);
  }

  /** The z at which N has this value. Newton's method starts from one tail's own solution. */
  private double at(double normal) {
    double size = Math.min(Math.abs(normal), 1e15);
    double a =
        Math.copySign(Math.log(size + Math.sqrt(1 + size * size)), normal)
            / (normal > 0 ? right : left);
    for (double step = 1; Math.abs(step) > 1e-8; a -= step) {
      double up = Math.exp(right * a);
      double down = Math.exp(-left * a);
      step = (up - down - 2 * Math.copySign(size, normal)) / (right * up + left * down);
    }
    double power = Math.exp(a);
    return ((power - 1 / power) / 2 - mean) / sd;
  }

  private record Scaled(Tails shape, double mean, double scale, StudentT standard)
      implements ScoredTogether {
    /** The N of a value, and its derivative. */
    private record Mapped(double normal, double slope) {}

    private Mapped map(double x) {
      double z = shape.mean + shape.sd * Math.max(-1e50, Math.min(1e50, (x - mean) / scale));
      double root = Math.sqrt(1 + z * z);
      double a = Math.copySign(Math.log(Math.abs(z) + root), z);
      double up = Math.exp(shape.right * a);
      double down = Math.exp(-shape.left * a);
      return new Mapped(
          (up - down) / 2, (shape.right * up + shape.left * down) / 2 / root * shape.sd / scale);
    }

    @Override
    public double sd() {
      return scale * standard.sd();
    }

    @Override
    public double logDensity(double x) {
      Mapped mapped = map(x);
      return standard.logDensity(mapped.normal) + Math.log(mapped.slope);
    }

    @Override
    public double quantile(double probability) {
      return mean + scale * shape.at(standard.quantile(probability));
    }

    @Override
    public double upperQuantile(double tail) {
      return mean + scale * shape.at(-standard.quantile(tail));
    }

    @Override
    public Score score(double x) {
      Mapped mapped = map(x);
      return standard.score(mapped.normal / mapped.slope, 1 / mapped.slope);
    }
  }
}

package org.bayesnodes.math.distribution;

/** How a parameter x is stretched into a t that runs over the whole line. */
public enum Link {
  /** t = x, for what runs over the whole line already. */
  IDENTITY {
    @Override
    public double of(double x) {
      return x;
    }

    @Override
    public double value(double t) {
      return t;
    }

    @Override
    public double slope(double t) {
      return 1;
    }

    @Override
    double plus(double t, double difference) {
      return t + difference;
    }

    @Override
    double times(double t, double logRatio) {
      return t * Math.exp(logRatio);
    }
  },

  /** t = log x, for a rate. */
  LOG {
    @Override
    public double of(double x) {
      return Math.log(Math.max(0, x));
    }

    @Override
    public double value(double t) {
      return Math.exp(Math.min(LIMIT, t));
    }

    @Override
    public double slope(double t) {
      return Math.exp(t);
    }

    @Override
    double plus(double t, double difference) {
      return Math.log(Math.exp(t) + difference);
    }

    @Override
    double times(double t, double logRatio) {
      return t + logRatio;
    }
  },

  /** t = log(x / (1 − x)), for a share. A share past 1 has an infinite t. */
  LOG_ODDS {
    @Override
    public double of(double x) {
      return LOG.of(x) - LOG.of(1 - x);
    }

    @Override
    public double value(double t) {
      return 1 / (1 + LOG.value(-t));
    }

    @Override
    public double slope(double t) {
      double odds = Math.exp(-Math.abs(t));
      return odds / ((1 + odds) * (1 + odds));
    }

    @Override
    double plus(double t, double difference) {
      double odds = Math.exp(-Math.abs(t));
      double share = (t < 0 ? odds : 1) / (1 + odds);
      // What is left below 1, from the smaller of the share and its rest, which has all its digits.
      double room = t < 0 ? (1 - difference) - share : odds / (1 + odds) - difference;
      return room > 0 ? Math.log((share + difference) / room) : Double.POSITIVE_INFINITY;
    }

    @Override
    double times(double t, double logRatio) {
      double log = logRatio + Math.min(t, 0) - SmallArguments.log1p(Math.exp(-Math.abs(t)));
      return log < 0 ? log - Math.log(-SmallArguments.expm1(log)) : Double.POSITIVE_INFINITY;
    }
  };

  /** Beyond ± this, exp(t) is too close to the ends of the range of doubles to compute with. */
  static final double LIMIT = 700;

  /** The t of x, which is infinite at and beyond the ends of x's range. */
  public abstract double of(double x);

  /** The x of t. */
  public abstract double value(double t);

  /** dx/dt. */
  public abstract double slope(double t);

  /** The t of x + difference, for a difference above 0. */
  abstract double plus(double t, double difference);

  /** The t of x × exp(logRatio), for a logRatio above 0. */
  abstract double times(double t, double logRatio);
}

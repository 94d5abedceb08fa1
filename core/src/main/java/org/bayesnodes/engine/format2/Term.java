package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.List;

/** A function of one predictor, with coefficients b. */
interface Term {
  double at(double x, double[] b);

  /** The variance at x that no coefficient carries, for a prior variance of 1. */
  default double missed(double x) {
    return 0;
  }

  static Term read(int letter, Bytes in, List<Knots> stored) throws IOException {
    return switch (letter) {
      case 'P' -> new Power(Warp.read(in), in.readDouble(), in.readNumbers());
      case 'S' -> new Smooth(Knots.read(in, stored), in.readDouble());
      case 'R' -> new Rough(Knots.read(in, stored));
      case 'B' -> new Burst(Knots.read(in, stored), in.readDouble());
      case 'C' -> new Category(in.readUnsignedShort());
      case 'Y' -> Season.read(in);
      case 'D' -> {
        in.skipNBytes(2); // The letter and the predictor of its season.
        yield new Drift(Season.read(in), Knots.read(in, stored));
      }
      default -> throw new IOException("Unknown kind of term: " + letter);
    };
  }

  private static double withinCell(double fraction) {
    return Math.max(0, Math.min(1, fraction));
  }

  /** A polynomial in u − centre, which goes on along its tangent half a range beyond the rows. */
  @SuppressWarnings("ArrayRecordComponent") // It is only read, and never compared.
  record Power(Warp warp, double centre, double[] monomials) implements Term {
    @Override
    public double at(double x, double[] b) {
      double u = warp.at(x);
      double held = Math.max(-0.5, Math.min(1.5, u));
      double t = held - centre;
      double value = 0;
      double slope = 0;
      for (int k = monomials.length - 1; k >= 0; k--) {
        slope = slope * t + value;
        value = value * t + monomials[k];
      }
      return b[0] * (value + slope * (u - held));
    }
  }

  /** An integrated Ornstein-Uhlenbeck process, by its value and its slope at each knot. */
  record Smooth(Knots knots, double memory) implements Term {
    private static final double SLOPE_VARIANCE = 40;

    @Override
    public double at(double x, double[] b) {
      int cell = knots.cell(x);
      double h = knots.length(cell);
      double along = knots.fraction(cell, x);
      double t = withinCell(along);
      double s = 1 - t;
      return b[2 * cell] * s * s * (1 + 2 * t)
          + b[2 * cell + 1] * (along < 0 ? -carried(-along * h) : h * t * s * s)
          + b[2 * cell + 2] * t * t * (1 + 2 * s)
          + b[2 * cell + 3] * (along > 1 ? carried((along - 1) * h) : -h * t * t * s);
    }

    private double carried(double distance) {
      return -memory * Math.expm1(-distance / memory);
    }

    @Override
    public double missed(double x) {
      int cell = knots.cell(x);
      double h = knots.length(cell);
      double t = knots.fraction(cell, x);
      if (t >= 0 && t <= 1) {
        double bridge = knots.isOccupied(cell) ? 0 : h * t * (1 - t);
        return 2 * SLOPE_VARIANCE / memory * bridge * bridge * bridge / 3;
      }
      double a = h * (t < 0 ? -t : t - 1) / memory;
      double lost = -Math.expm1(-a);
      // The closed form cancels for small a, where its series takes over.
      double shape =
          a < 0.01
              ? a * a * a * (2.0 / 3 - a * (0.5 - a * (7.0 / 30 - a * (1.0 / 12 - a * 31 / 1260))))
              : 2 * (a - lost) - lost * lost;
      return SLOPE_VARIANCE * memory * memory * shape;
    }
  }

  /** A random walk, by its values at the knots. */
  record Rough(Knots knots) implements Term {
    @Override
    public double at(double x, double[] b) {
      int cell = knots.cell(x);
      double t = withinCell(knots.fraction(cell, x));
      return b[cell] * (1 - t) + b[cell + 1] * t;
    }

    @Override
    public double missed(double x) {
      return 2 * knots.walkVariance(x);
    }
  }

  /** An Ornstein-Uhlenbeck process, by its values at the knots. */
  record Burst(Knots knots, double memory) implements Term {
    @Override
    public double at(double x, double[] b) {
      int cell = knots.cell(x);
      double t = knots.fraction(cell, x);
      double memories = knots.length(cell) / memory;
      return b[cell] * (t < 0 ? Math.exp(t * memories) : Math.max(0, 1 - t))
          + b[cell + 1] * (t > 1 ? Math.exp((1 - t) * memories) : Math.max(0, t));
    }

    @Override
    public double missed(double x) {
      return -Math.expm1(-2 * knots.walkVariance(x) / memory);
    }
  }

  /** An offset for each level that was seen. */
  record Category(int size) implements Term {
    @Override
    public double at(double code, double[] b) {
      return missed(code) == 0 ? b[(int) code] : 0;
    }

    @Override
    public double missed(double code) {
      return code >= 0 && code < size ? 0 : 1;
    }
  }

  /** The cosine and sine of each harmonic k, over k. */
  record Season(double origin, double period, int lowest, int highest) implements Term {
    static Season read(Bytes in) throws IOException {
      double[] v = in.readNumbers();
      return new Season(v[0], v[1], (int) v[2], (int) v[3]);
    }

    int size() {
      return 2 * (highest - lowest + 1);
    }

    @Override
    public double at(double x, double[] b) {
      return at(x, b, 0);
    }

    double at(double x, double[] b, int first) {
      double periods = (x - origin) / period;
      double angle = 2 * Math.PI * (periods - Math.floor(periods));
      double sum = 0;
      for (int k = lowest, at = first; k <= highest; k++, at += 2) {
        sum += (b[at] * Math.cos(k * angle) + b[at + 1] * Math.sin(k * angle)) / k;
      }
      return sum;
    }
  }

  /** How a season differs at each knot from what it is at the last. */
  record Drift(Season season, Knots knots) implements Term {
    @Override
    public double at(double x, double[] b) {
      int cell = knots.cell(x);
      double t = withinCell(knots.fraction(cell, x));
      int next = (cell + 1) * season.size();
      return (1 - t) * season.at(x, b, next - season.size())
          + (next < b.length ? t * season.at(x, b, next) : 0);
    }

    @Override
    public double missed(double x) {
      double variance = 0;
      for (int k = season.lowest(); k <= season.highest(); k++) {
        variance += 1.0 / k / k;
      }
      return variance * knots.walkVariance(x);
    }
  }
}

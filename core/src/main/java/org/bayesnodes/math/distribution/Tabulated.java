package org.bayesnodes.math.distribution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The density and the tails of a {@link Stretched} distribution, as polynomials on a few dozen
 * panels. A comparison needs thousands of tails of one distribution. Here each takes 20 to 30 ns
 * for any shape. Commons' incomplete beta function takes 370 ns at a shape of 1e3, and 1,500 ns at
 * 1e6.
 */
public final class Tabulated {
  /** How far the log density drops within a table that serves probabilities down to 1e-20. */
  public static final double DEPTH = 70;

  private record Panel(double from, double to, Chebyshev density, Chebyshev mass, double total) {}

  private final Link link;
  private final double mode;
  private final double rounding;
  private final double least;
  private final Panel[] panels;

  /** The panels' edges, as distances from the mode, and the mass on either side of each. */
  private final double[] edges;

  private final double[] below;
  private final double[] above;
  private final double normaliser;

  /** Tabulates up to where the log density lies this far below its peak. */
  public Tabulated(Stretched distribution, double depth) {
    link = distribution.link();
    least = 1e10 * Math.exp(-depth);
    mode = distribution.mode();
    // A logarithm has a natural unit, and a plain number only its own width.
    double unit = link == Link.IDENTITY ? distribution.width() : 1;
    double ulp = Math.ulp(unit + Math.abs(mode));
    // A peak that is narrower than doubles can resolve is widened to what they can.
    double width = Math.max(distribution.width(), 1000 * ulp);
    double squeeze = distribution.width() / width;
    DoubleUnaryOperator density = z -> Math.exp(-distribution.drop().applyAsDouble(z * squeeze));
    rounding = ulp / Math.min(unit, width);
    List<Panel> all = march(density, -Math.min(unit, width), depth);
    Collections.reverse(all);
    all.addAll(march(density, Math.min(unit, width), depth));
    panels = all.toArray(Panel[]::new);
    int count = panels.length;
    edges = new double[count + 1];
    below = new double[count + 1];
    above = new double[count + 1];
    edges[0] = panels[0].from();
    for (int i = 0; i < count; i++) {
      edges[i + 1] = panels[i].to();
      below[i + 1] = below[i] + panels[i].total();
      above[count - 1 - i] = above[count - i] + panels[count - 1 - i].total();
    }
    normaliser = 1 / below[count];
  }

  /** The panels from the mode outwards, each about as long as a polynomial can follow. */
  private static List<Panel> march(DoubleUnaryOperator density, double firstStep, double depth) {
    List<Panel> panels = new ArrayList<>();
    double end = Math.exp(-depth);
    double step = 1.5 * firstStep;
    double edge = 0;
    for (double height = 1; height > end; ) {
      double from = Math.min(edge, edge + step);
      double to = Math.max(edge, edge + step);
      double[] values = Chebyshev.sample(density, from, to);
      // Thirteen digits near the peak, and still ten in the far tails.
      double allowed = Math.min(1e-10 * height, 1e-13 * Math.sqrt(height));
      double error = Chebyshev.error(values);
      if (error > allowed) {
        step *= 0.6;
        continue;
      }
      Chebyshev polynomial = Chebyshev.through(values, from, to);
      Chebyshev mass = polynomial.integral();
      panels.add(new Panel(from, to, polynomial, mass, mass.at(to)));
      edge += step;
      height = values[step < 0 ? 0 : values.length - 1];
      step *= error < allowed / 100 ? 1.4 : 1;
    }
    return panels;
  }

  public Link link() {
    return link;
  }

  /** The relative change in a probability that the rounding of t can cause. */
  public double rounding() {
    return rounding;
  }

  /** The smallest probability that has ten digits, although the table ends. */
  double least() {
    return least;
  }

  public int panels() {
    return panels.length;
  }

  /** The t at which a panel starts, or for {@link #panels} at which the last one ends. */
  public double edge(int panel) {
    return mode + edges[panel];
  }

  /** The panel that holds t: -1 before the first, and {@link #panels} after the last. */
  public int panel(double t) {
    int found = Arrays.binarySearch(edges, t - mode);
    return found >= 0 ? found : -found - 2;
  }

  public double density(double t) {
    int panel = panel(t);
    return panel < 0 || panel == panels.length ? 0 : density(panel, t);
  }

  double density(int panel, double t) {
    return normaliser * panels[panel].density().at(t - mode);
  }

  /** The density's {@link Chebyshev#sample} of a whole panel. */
  double[] densities(int panel) {
    double[] values = panels[panel].density().values();
    Arrays.setAll(values, j -> normaliser * values[j]);
    return values;
  }

  /** The probability of a panel. */
  double mass(int panel) {
    return normaliser * panels[panel].total();
  }

  /** The probability above t if {@code upper}, and otherwise below it. */
  public double tail(double t, boolean upper) {
    int panel = panel(t);
    if (panel < 0 || panel == panels.length) {
      return upper == (panel < 0) ? 1 : 0;
    }
    double part = panels[panel].mass().at(t - mode);
    return Math.max(0, normaliser * (upper ? above[panel] - part : below[panel] + part));
  }
}

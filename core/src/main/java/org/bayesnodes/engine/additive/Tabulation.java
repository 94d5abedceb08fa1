package org.bayesnodes.engine.additive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.Drift;
import org.bayesnodes.engine.terms.Season;
import org.bayesnodes.engine.terms.Term;

/**
 * Builds a {@link VarianceTable} from the coefficients' covariance.
 *
 * <p>The leading predictor's effect holds the intercept and the other effects' means over the rows,
 * and those are taken less their means, so that little covariance is left between effects. The
 * factors are the steps of a Cholesky factorisation of the covariance between all nodes, each on
 * the node that explains most of what is left. A season is taken as it stands at the last row.
 */
final class Tabulation {
  /** The factors stop where the next would explain less than this share of the variance. */
  private static final double EXPLAINED = 1e-3;

  private static final int MOST_FACTORS = 60;

  private final Design design;
  private final double[] covariance;
  private final List<Axis> axes = new ArrayList<>();

  /** The basis functions at each node of each axis in turn, the lead's first. */
  private final SparseRows nodes;

  private final int[] axisOf;
  private final int leadNodes;

  /** What each node counts for, so that each effect's nodes among the rows add up to 1. */
  private final double[] shares;

  /** What the factors leave of each node's variance. */
  private final double[] own;

  /** For each node past the lead's, what they leave of its covariance with every node. */
  private final double[][] between;

  private final List<double[]> factors = new ArrayList<>();

  private Tabulation(Observations data, Design design, double[] covariance) {
    this.design = design;
    this.covariance = covariance;
    addAxes(data);
    int count = 0;
    for (Axis axis : axes) {
      count += axis.nodes();
    }
    leadNodes = axes.get(0).nodes();
    axisOf = new int[count];
    shares = new double[count];
    nodes = new SparseRows(count, 10);
    double[] means = new double[design.shape().size()];
    double total = Arrays.stream(data.multiplicities()).sum();
    for (int i = 0; axes.size() > 1 && i < data.size(); i++) {
      design.rows().addTo(means, i, data.multiplicity(i) / total);
    }
    for (int a = 0; a < axes.size(); a++) {
      addNodes(a, means);
    }
    own = new double[count];
    Arrays.setAll(own, node -> nodes.quadratic(design.shape(), covariance, node));
    between = new double[count - leadNodes][count];
    for (int node = 0; between.length > 0 && node < count; node++) {
      fillBetween(node);
    }
  }

  /** The table has at most about this many numbers. */
  static VarianceTable of(Observations data, Design design, double[] covariance, int numbers) {
    Tabulation tabulation = new Tabulation(data, design, covariance);
    tabulation.findFactors(Math.min(MOST_FACTORS, numbers / tabulation.own.length - 1));
    return tabulation.table();
  }

  private void addAxes(Observations data) {
    List<Domain> domains = data.domains();
    for (int j = 0; j < domains.size(); j++) {
      Domain domain = domains.get(j);
      Axis axis =
          domain.kind() == PredictorKind.CATEGORY || domain.width() == 0
              ? new Axis.Levels(j, domain.levels().size())
              : Axis.Line.around(j, data.terms().landmarks(j));
      axes.add(j == design.lead() ? 0 : axes.size(), axis);
    }
    for (double period : data.seasons()) {
      int harmonics = 0;
      for (Term term : design.terms()) {
        if (term instanceof Season season && season.period() == period) {
          harmonics = season.highest();
        }
      }
      if (harmonics > 0) {
        axes.add(new Axis.Cycle(0, domains.get(0).max(), period, Math.min(24, 4 * harmonics)));
      }
    }
  }

  private static boolean belongs(Term term, Axis axis) {
    if (term instanceof Season season) {
      return axis instanceof Axis.Cycle cycle && cycle.period() == season.period();
    }
    return term.variable() == axis.variable()
        && !(term instanceof Drift)
        && !(axis instanceof Axis.Cycle);
  }

  private void addNodes(int a, double[] means) {
    Axis axis = axes.get(a);
    int inside = 0;
    for (int node = 0; node < axis.nodes(); node++) {
      inside += axis.isInside(node) ? 1 : 0;
    }
    for (int node = 0; node < axis.nodes(); node++) {
      axisOf[nodes.rows()] = a;
      shares[nodes.rows()] = axis.isInside(node) ? 1.0 / inside : 0;
      for (int t = 0; t < design.terms().size(); t++) {
        Term term = design.terms().get(t);
        boolean belongs = belongs(term, axis);
        if (belongs) {
          design.put(nodes, t, axis.x(node));
        }
        if (a == 0 ? !belongs && !(term instanceof Drift) : belongs) {
          for (int j : design.indices(t)) {
            nodes.put(j, a == 0 ? means[j] : -means[j]);
          }
        }
      }
      nodes.put(design.intercept(), a == 0 ? 1 : 0);
      nodes.endRow();
    }
  }

  private void fillBetween(int node) {
    Envelope shape = design.shape();
    double[] withBorder = new double[shape.size()];
    for (int j = shape.local(); j < shape.size(); j++) {
      withBorder[j] = nodes.times(shape, covariance, node, j);
    }
    for (int other = 0; other < between.length; other++) {
      between[other][node] = nodes.dot(leadNodes + other, withBorder);
    }
  }

  private void findFactors(int most) {
    double[] floors = Arrays.stream(own).map(variance -> 1e-6 * variance).toArray();
    double typical = 0;
    for (int node = 0; node < own.length; node++) {
      typical += shares[node] * own[node];
    }
    while (factors.size() < most) {
      int pivot = -1;
      double best = EXPLAINED * EXPLAINED * typical;
      for (int node = leadNodes; node < own.length; node++) {
        double gain = shares[node] > 0 && own[node] > floors[node] ? explained(node) : 0;
        // Of nodes that tie but for rounding, as balanced levels do, the first is taken.
        if (gain > best * 1.0001) {
          best = gain;
          pivot = node;
        }
      }
      if (pivot < 0) {
        return;
      }
      takeOut(pivot);
    }
  }

  /** How much of the other effects' variance this node explains. */
  private double explained(int pivot) {
    double[] row = between[pivot - leadNodes];
    double sum = 0;
    for (int node = 0; node < row.length; node++) {
      sum += axisOf[node] == axisOf[pivot] ? 0 : shares[node] * row[node] * row[node];
    }
    return sum / own[pivot];
  }

  private void takeOut(int pivot) {
    double[] loadings = between[pivot - leadNodes].clone();
    double sd = Math.sqrt(own[pivot]);
    for (int node = 0; node < own.length; node++) {
      loadings[node] /= sd;
      own[node] -= loadings[node] * loadings[node];
    }
    for (int other = 0; other < between.length; other++) {
      double[] row = between[other];
      double loading = loadings[leadNodes + other];
      for (int node = 0; node < row.length; node++) {
        row[node] -= loading * loadings[node];
      }
    }
    factors.add(loadings);
  }

  private VarianceTable table() {
    List<float[]> values = new ArrayList<>();
    int node = 0;
    for (Axis axis : axes) {
      float[] table = new float[axis.nodes() * (factors.size() + 1)];
      for (int e = 0; e < table.length; node++) {
        table[e++] = (float) Math.min(Float.MAX_VALUE, Math.max(0, own[node]));
        for (double[] loadings : factors) {
          table[e++] = (float) loadings[node];
        }
      }
      values.add(table);
    }
    return new VarianceTable(axes, factors.size(), values);
  }
}

package org.bayesnodes.engine.additive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The curve's posterior variance in a form whose size does not grow with the square of the number
 * of coefficients: ‖Σ_j L_j(x_j)‖² + Σ_j d_j(x_j). Each effect j has, at each node of its axis, the
 * loadings L on factors that all effects share, and a variance d of its own.
 */
final class VarianceTable {
  private final Axis[] axes;
  private final int factors;

  /** For each axis, node after node: d, and then the loadings. */
  private final float[][] values;

  VarianceTable(List<Axis> axes, int factors, List<float[]> values) {
    this.axes = axes.toArray(new Axis[0]);
    this.factors = factors;
    this.values = values.toArray(new float[0][]);
  }

  double at(double[] x) {
    double[] weights = new double[4 + factors];
    double sum = 0;
    int stride = factors + 1;
    for (int j = 0; j < axes.length; j++) {
      float[] table = values[j];
      int a = stride * axes[j].locate(x[axes[j].variable()], weights);
      int b = a + stride;
      int c = b + stride;
      double own = weights[0] * table[a] + weights[1] * table[b] + weights[2] * table[c];
      // A parabola through very unequal variances can dip below zero.
      double least = Math.min(table[a], Math.min(table[b], table[c])) / 2;
      sum += weights[3] * weights[3] * Math.max(own, least);
      for (int f = 1; f <= factors; f++) {
        weights[3 + f] +=
            weights[3]
                * (weights[0] * table[a + f]
                    + weights[1] * table[b + f]
                    + weights[2] * table[c + f]);
      }
    }
    for (int f = 4; f < weights.length; f++) {
      sum += weights[f] * weights[f];
    }
    return sum;
  }

  void write(DataOutput out) throws IOException {
    out.writeByte(axes.length);
    out.writeByte(factors);
    for (int j = 0; j < axes.length; j++) {
      axes[j].write(out);
      for (float value : values[j]) {
        out.writeFloat(value);
      }
    }
  }

  static VarianceTable read(DataInput in) throws IOException {
    int count = in.readUnsignedByte();
    int factors = in.readUnsignedByte();
    List<Axis> axes = new ArrayList<>();
    List<float[]> values = new ArrayList<>();
    for (int j = 0; j < count; j++) {
      axes.add(Axis.read(in));
      float[] table = new float[axes.get(j).nodes() * (factors + 1)];
      for (int e = 0; e < table.length; e++) {
        table[e] = in.readFloat();
      }
      values.add(table);
    }
    return new VarianceTable(axes, factors, values);
  }
}

package org.bayesnodes.engine.fit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Numbers;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The joint posterior of all coefficients. Each is its mean plus loadings on independent standard
 * normals, so any combination has the squared length of its loadings as its variance.
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
record Gaussian(double[] mean, double[][] shared, double[][] own) {
  // shared: for each coefficient, its loadings on as many normals as there are solved coefficients.
  // Among those they form a lower triangle. own: for absorbed coefficient k, its loadings on
  // further normals, from the k-th on.

  private int solved() {
    return mean.length - own.length;
  }

  double[] scratch() {
    return new double[solved()];
  }

  /** The variance of the combination in some entries of a basis. */
  double variance(Basis basis, int from, int to, double[] scratch) {
    Arrays.fill(scratch, 0);
    return with(scratch, basis, from, to);
  }

  /** That of each row of a block. */
  double[] variances(Block block) {
    double[] variances = new double[block.rows];
    block.times(
        shared,
        solved(),
        new double[0][],
        (loadings, i) ->
            variances[i] =
                with(loadings, block.basis, block.firstAbsorbed(i, solved()), block.starts[i + 1]));
    return variances;
  }

  /** The variance of these loadings with some more entries, among them all absorbed ones. */
  private double with(double[] scratch, Basis basis, int from, int to) {
    int[] indices = basis.indices();
    double[] values = basis.values();
    Combinations.addLower(scratch, shared, indices, values, from, to);
    double variance = Vectors.dot(scratch, scratch, scratch.length);
    for (int a = to - 1; a >= from && indices[a] >= scratch.length; a--) {
      double[] first = own[indices[a] - scratch.length];
      for (int b = a; b < to; b++) {
        double[] second = own[indices[b] - scratch.length];
        double product = 0;
        for (int j = indices[b] - indices[a], k = 0; j < first.length; j++, k++) {
          product += first[j] * second[k];
        }
        variance += (a == b ? 1 : 2) * values[a] * values[b] * product;
      }
    }
    return Math.max(0, variance);
  }

  /** The loadings of the combination with these factors. */
  double[] loadings(double[] factors) {
    int solved = solved();
    double[] loadings = new double[mean.length];
    for (int k = 0; k < mean.length; k++) {
      if (factors[k] != 0) {
        Vectors.addScaled(loadings, factors[k], shared[k], Math.min(k + 1, solved));
        for (int j = 0; k >= solved && j < own[k - solved].length; j++) {
          loadings[k + j] += factors[k] * own[k - solved][j];
        }
      }
    }
    return loadings;
  }

  /** Moves the mean by the likeliest step that changes this combination by so much. */
  Gaussian shifted(double[] factors, double change) {
    int solved = solved();
    double[] loadings = loadings(factors);
    double pull = change / Vectors.dot(loadings, loadings, loadings.length);
    double[] moved = mean.clone();
    for (int k = 0; k < mean.length && Double.isFinite(pull); k++) {
      moved[k] += pull * Vectors.dot(shared[k], loadings, Math.min(k + 1, solved));
      for (int j = 0; k >= solved && j < own[k - solved].length; j++) {
        moved[k] += pull * own[k - solved][j] * loadings[k + j];
      }
    }
    return new Gaussian(moved, shared, own);
  }

  /** Loadings are stored in four bytes each. */
  void write(DataOutput out) throws IOException {
    Numbers.write(out, mean);
    out.writeBoolean(own.length > 0 && own[0].length > 1);
    for (int k = 0; k < mean.length; k++) {
      write(out, shared[k], Math.min(k + 1, solved()));
    }
    for (double[] row : own) {
      write(out, row, row.length);
    }
  }

  private static void write(DataOutput out, double[] row, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * length);
    for (int j = 0; j < length; j++) {
      bytes.putFloat((float) row[j]);
    }
    out.write(bytes.array());
  }

  static Gaussian read(DataInput in, Design design) throws IOException {
    double[] mean = Numbers.read(in);
    Objects.checkFromToIndex(design.size(), mean.length, design.size());
    boolean linked = in.readBoolean();
    int solved = design.solvedSize();
    double[][] shared = new double[mean.length][];
    for (int k = 0; k < mean.length; k++) {
      shared[k] = Arrays.copyOf(read(in, Math.min(k + 1, solved)), solved);
    }
    double[][] own = new double[mean.length - solved][];
    for (int k = 0; k < own.length; k++) {
      own[k] = read(in, linked ? own.length - k : 1);
    }
    return new Gaussian(mean, shared, own);
  }

  private static double[] read(DataInput in, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * length);
    in.readFully(bytes.array());
    double[] row = new double[length];
    Arrays.setAll(row, j -> bytes.getFloat(Float.BYTES * j));
    return row;
  }
}

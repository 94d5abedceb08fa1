package org.bayesnodes.engine.format2;

import java.io.IOException;

/** A rising map from x to u, on which the rows span 0 to 1. */
record Warp(
    boolean skewed,
    double origin,
    double unit,
    double lowFence,
    double highFence,
    double start,
    double span) {
  static Warp read(Bytes in) throws IOException {
    boolean skewed = in.readBoolean();
    double[] v = in.readNumbers();
    return new Warp(skewed, v[0], v[1], v[2], v[3], v[4], v[5]);
  }

  double at(double x) {
    double t = (x - origin) / unit;
    if (skewed) {
      t = Math.signum(unit) * (t > 0 ? Math.log(1 + t) : t);
    }
    if (t > highFence || t < lowFence) {
      double fence = t > highFence ? highFence : lowFence;
      double reach = (highFence - lowFence) / 30;
      t = fence + Math.copySign(reach * Math.log(1 + Math.abs(t - fence) / reach), t - fence);
    }
    return (t - start) / span;
  }
}

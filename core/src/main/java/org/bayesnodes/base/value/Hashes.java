package org.bayesnodes.base.value;

/** Hash codes of sequences, in which every bit of each element counts. */
public final class Hashes {
  private Hashes() {}

  /** The hash code of the sequence so far, followed by this element. */
  public static long next(long hash, long element) {
    long mixed = (hash ^ element ^ (element >>> 32)) * 0x9E3779B97F4A7C15L + 1;
    return mixed ^ (mixed >>> 29);
  }
}

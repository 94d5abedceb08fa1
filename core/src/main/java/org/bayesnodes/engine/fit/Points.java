package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bayesnodes.engine.term.Row;

/**
 * Rows under a design. Their basis is kept while it is small, and else worked out on each visit.
 */
final class Points {
  /** The most entries that are kept, at 12 bytes each. */
  private static final int KEPT = 1 << 19;

  /** Fills a row, by its position. */
  @FunctionalInterface
  interface Source {
    Row row(int i);
  }

  private final Design design;
  private final Source source;
  private final int length;
  private final List<Block> kept = new ArrayList<>();
  private int entries;

  Points(Design design, int length, Source source) {
    this.design = design;
    this.source = source;
    this.length = length;
  }

  void forEach(Consumer<Block> work) {
    kept.forEach(work);
    Block block = null;
    for (int first = kept.size() * Block.ROWS; first < length; first += Block.ROWS) {
      int end = Math.min(length, first + Block.ROWS);
      if (block == null) {
        block = new Block(kept.isEmpty() ? 12 * (end - first) : kept.get(0).basis.length());
      }
      block.restart(first);
      for (int i = first; i < end; i++) {
        block.add(design, source.row(i));
      }
      work.accept(block);
      if (entries < KEPT) {
        entries += block.basis.length();
        kept.add(block);
        block = null;
      }
    }
  }

  double[] values(double[] coefficients) {
    double[] values = new double[length];
    forEach(
        block -> {
          for (int i = 0; i < block.rows; i++) {
            values[block.first + i] = block.dot(i, coefficients);
          }
        });
    return values;
  }

  double[] variances(Gaussian posterior) {
    double[] variances = new double[length];
    double[] scratch = posterior.scratch();
    forEach(
        block -> {
          for (int i = 0; i < block.rows; i++) {
            variances[block.first + i] =
                posterior.variance(block.basis, block.starts[i], block.starts[i + 1], scratch);
          }
        });
    return variances;
  }

  /** The normal equations of responses with weights, about these coefficients. */
  Sums sums(double[] responses, double[] weights, double[] base) {
    Sums sums = new Sums(design, base);
    forEach(block -> sums.add(block, responses, weights, block.first));
    return sums;
  }
}

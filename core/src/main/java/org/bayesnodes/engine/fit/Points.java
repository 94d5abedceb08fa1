package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Pieces;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Steps;
import org.jspecify.annotations.Nullable;

/**
 * Rows under a design. Their basis is kept while it is small, and else worked out on each visit.
 */
final class Points {
  /** The most entries that are kept, at 12 bytes each. Every core may be at a fit of its own. */
  private static final long KEPT =
      Runtime.getRuntime().maxMemory() / Runtime.getRuntime().availableProcessors() / 16 / 12;

  /** Much work is split into so many parts. That number decides the rounding, so it is fixed. */
  private static final int PARTS = 4;

  /** From so many rows times coefficients on, a visit lasts far longer than waking a thread. */
  private static final int MUCH = 150_000;

  /** Fills a row, by its position. It serves one thread. */
  @FunctionalInterface
  interface Source {
    Row row(int i);
  }

  /** Some of the blocks, in order. */
  @FunctionalInterface
  private interface Blocks {
    void forEach(Consumer<Block> work);
  }

  private final Design design;
  private final Supplier<Source> sources;
  private final int length;
  private final @Nullable Block[] kept;

  Points(Design design, int length, Supplier<Source> sources) {
    this.design = design;
    this.sources = sources;
    this.length = length;
    kept = new Block[(length + Block.ROWS - 1) / Block.ROWS];
  }

  void forEach(Consumer<Block> work) {
    visit(0, kept.length, work);
  }

  private void visit(int from, int to, Consumer<Block> work) {
    Block spare = null;
    for (int b = from; b < to; b++) {
      Block block = kept[b];
      if (block == null) {
        block = filled(b, spare);
        boolean keeps = (long) b * block.basis.length() < KEPT;
        kept[b] = keeps ? block : null;
        spare = keeps ? null : block;
      }
      work.accept(block);
    }
  }

  private Block filled(int b, @Nullable Block spare) {
    Source source = sources.get();
    int first = b * Block.ROWS;
    int end = Math.min(length, first + Block.ROWS);
    Block block = spare == null ? Block.like(design, source.row(first), end - first) : spare;
    block.restart(first);
    for (int i = first; i < end; i++) {
      block.add(design, source.row(i));
    }
    return block;
  }

  /**
   * Does the work for each part of the blocks, side by side, and hands over the results in order.
   */
  private <T> void inParts(boolean splits, Function<Blocks, T> work, Consumer<T> receiver) {
    boolean much = splits && (long) length * design.solvedSize() >= MUCH;
    int parts = much ? Math.min(PARTS, kept.length) : 1;
    Pieces.each(
        parts,
        part ->
            work.apply(
                each -> visit(part * kept.length / parts, (part + 1) * kept.length / parts, each)),
        receiver);
  }

  /** A number for each row, which the work writes block by block. */
  double[] ofRows(BiConsumer<Block, double[]> work) {
    double[] results = new double[length];
    inParts(
        true,
        blocks -> {
          blocks.forEach(block -> work.accept(block, results));
          return results;
        },
        unused -> {});
    return results;
  }

  double[] values(double[] coefficients) {
    return ofRows(
        (block, values) -> {
          for (int i = 0; i < block.rows; i++) {
            values[block.first + i] = block.dot(i, coefficients);
          }
        });
  }

  /**
   * The normal equations of responses with weights, about these coefficients.
   *
   * @param known earlier sums under the same weights, whose products are not worked out again
   */
  Sums sums(double[] responses, double[] weights, double[] base, @Nullable Sums known) {
    Overlap overlap = new Overlap(design, known);
    boolean single =
        design.size() - design.solvedSize() == length
            && design.term(design.count() - 1) instanceof Steps;
    List<Sums> all = new ArrayList<>();
    // Each part would have the sums of all absorbed coefficients, which may be large.
    inParts(
        design.size() == design.solvedSize(),
        blocks -> {
          Sums sums = new Sums(design, base, overlap, single);
          blocks.forEach(block -> sums.add(block, responses, weights, block.first));
          return sums;
        },
        all::add);
    return all.stream().reduce(Sums::plus).orElseThrow().completed();
  }
}

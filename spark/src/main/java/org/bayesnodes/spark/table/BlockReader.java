package org.bayesnodes.spark.table;

import java.util.function.ToIntFunction;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Table;

/** A reader of rows whose number is not known. */
record BlockReader(ToIntFunction<Block> filler, Runnable closer) implements Table.Reader {
  @Override
  public int fill(Block block) {
    return filler.applyAsInt(block);
  }

  @Override
  public double fraction() {
    return Double.NaN;
  }

  @Override
  public void close() {
    closer.run();
  }
}

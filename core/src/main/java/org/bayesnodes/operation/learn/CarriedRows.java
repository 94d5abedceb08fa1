package org.bayesnodes.operation.learn;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.contract.Batch;

/**
 * One part's rows of a group, as it hands them on for a model that makes passes over them.
 *
 * @param chunks each in the {@link BatchColumns}, and no longer than its rows
 * @param levels that part's own
 */
record CarriedRows(List<double[][]> chunks, List<List<String>> levels) {
  long rows() {
    return chunks.stream().mapToLong(chunk -> chunk[0].length).sum();
  }

  Stream<Batch> batches(BatchColumns layout) {
    return chunks.stream().map(chunk -> layout.batch(chunk, chunk[0].length, levels));
  }
}

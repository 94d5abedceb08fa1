package org.bayesnodes.operation.posterior;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.data.time.TimeOutputs;

/**
 * Tells one posterior that was concatenated twice from partitions that happen to agree in a group.
 * The rows of partitions differ in their Model cells, which hold a stamp of the whole batch.
 */
final class RepeatedRows {
  private static final String ADVICE =
      " Concatenate each posterior once. If these are different rows that agree in everything, learn"
          + " them in one run.";

  private record Sighting(int group, long fingerprint) {}

  private final PerGroup<Long> firstRows = new PerGroup<>();
  private final Set<Sighting> furtherRows = new HashSet<>();
  private final BitSet repeated = new BitSet();
  private int groups;
  private boolean timed;
  private boolean format1;

  /** Takes a row that holds data. */
  void add(PosteriorRow row) {
    long fingerprint = row.fingerprint();
    Long first = firstRows.get(row.group());
    if (first == null) {
      firstRows.set(row.group(), fingerprint);
      groups++;
    } else if (first == fingerprint || !furtherRows.add(new Sighting(row.group(), fingerprint))) {
      ModelCell model = row.model();
      if (model != null && model.provenance().batches().sum() != 0) {
        throw row.refusal(
            ModelCell.OUTPUT,
            "shows the same row of the same posterior as an earlier one, so its data would count twice."
                + ADVICE);
      }
      repeated.set(row.group());
      timed |= row.time(TimeOutputs.LAST_TIME) != null;
      format1 |= model == null;
    }
  }

  void finish(Monitor monitor) {
    monitor.note(new Repetition(groups, repeated.cardinality(), timed, format1));
  }

  /** How many groups have data, and how many of them a repeated row. */
  private record Repetition(long groups, long repeated, boolean timed, boolean format1)
      implements Finding<Repetition> {
    @Override
    public Repetition plus(Repetition other) {
      return new Repetition(
          groups + other.groups,
          repeated + other.repeated,
          timed || other.timed,
          format1 || other.format1);
    }

    /**
     * Without a stamp, only all the groups together are evidence. Batches of one row, or of zeros,
     * often agree, and then the user must judge.
     */
    @Override
    public void conclude(Monitor monitor) {
      if (groups == 0 || repeated < groups) {
        return;
      }
      if (timed || (format1 && groups > 1)) {
        throw new InputException(
            "Every group has the same row twice in the posterior, so its data would count twice."
                + ADVICE);
      }
      monitor.warn(
          "The posterior has rows that agree in everything, and they were added up as different data."
              + " Check that no posterior was concatenated twice.");
    }
  }
}

package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.PosteriorLayout;

/** Keeps a job that stores its posterior in files from losing its history by a slip. */
public final class HistoryGuard {
  private HistoryGuard() {}

  /** Opens a posterior as this program writes it, whatever the flags say of a respelled one. */
  public static CsvTable open(Path file, String name, Consumer<String> warnings) {
    return Job.openPosterior(file, name, new PosteriorFormatOptions().format(), warnings);
  }

  /**
   * At least how many runs a stored posterior holds: 0 without rows, and 1 if it cannot be read,
   * since a damaged file must not keep a sound one from its place.
   */
  public static int runsIn(Supplier<Table> posterior) {
    try {
      PosteriorLayout layout = PosteriorLayout.read(posterior.get());
      return layout.recipe() == null ? 0 : layout.runs();
    } catch (InputException unreadable) {
      return 1;
    }
  }

  /** Refuses to start afresh from a posterior without rows, whose kept copy has these runs. */
  public static void refuseEmptied(String posterior, String copy, int runsInCopy) {
    if (runsInCopy > 0) {
      throw new InputException(
          "The posterior %s is empty, but %s beside it holds a history, so this is no first night. Copy that over it, and feed the last night again. To start afresh, give --replace."
              .formatted(posterior, copy));
    }
  }

  /** Refuses to replace a posterior of several runs by one of fewer. */
  public static void refuseLoss(String posterior, int runs, int runsInSuccessor) {
    if (runs > 1 && runsInSuccessor < runs) {
      throw new InputException(
          "%s holds a history of %s, which this run does not continue. Give it as --previous, choose another --out, or give --replace to overwrite it."
              .formatted(posterior, Words.count(runs, "run")));
    }
  }
}

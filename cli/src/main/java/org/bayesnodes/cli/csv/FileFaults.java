package org.bayesnodes.cli.csv;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.bayesnodes.base.run.InputException;

/** Failures of the file system, in the user's words. */
public final class FileFaults {
  private FileFaults() {}

  /** The refusal for a file that one could not "read" or "write". */
  public static InputException of(String action, Object file, IOException cause) {
    return new InputException("Cannot %s %s: %s.".formatted(action, file, reason(cause)), cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission is denied";
    }
    String reason =
        cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
    return reason == null ? cause.toString() : reason;
  }
}

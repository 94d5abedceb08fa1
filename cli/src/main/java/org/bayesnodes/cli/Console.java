package org.bayesnodes.cli;

import java.io.PrintWriter;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.Monitor;

/**
 * Where a run speaks: results on standard output; warnings, errors and progress on standard error.
 */
final class Console implements Monitor {
  /** Nanoseconds between two lines of progress, and before the first. */
  private static final long PAUSE = 200_000_000;

  private static final String CLEAR_LINE = "\r\u001b[K";
  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal;
  private long lastProgress = System.nanoTime();
  private boolean progressShown;

  /** Progress shows only if {@code err} is a terminal. */
  Console(PrintWriter out, PrintWriter err, boolean terminal) {
    this.out = out;
    this.err = err;
    this.terminal = terminal;
  }

  PrintWriter out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  void say(String line) {
    print(out, line);
  }

  void error(String message) {
    print(err, "Error: " + message);
  }

  @Override
  public void warn(String message) {
    print(err, "Warning: " + message);
  }

  @Override
  public void progress(String step, double fraction) {
    if (terminal && System.nanoTime() - lastProgress >= PAUSE) {
      err.print(
          CLEAR_LINE + step + (Double.isNaN(fraction) ? "" : " " + (int) (100 * fraction) + "%"));
      err.flush();
      lastProgress = System.nanoTime();
      progressShown = true;
    }
  }

  /** Text from a file may hold control characters, which must not steer the terminal. */
  private void print(PrintWriter stream, String line) {
    if (progressShown) {
      err.print(CLEAR_LINE);
      err.flush();
      progressShown = false;
    }
    stream.println(CONTROLS.matcher(line).replaceAll(" "));
  }
}

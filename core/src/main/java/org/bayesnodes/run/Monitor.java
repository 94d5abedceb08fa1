package org.bayesnodes.run;

/**
 * The host's view of a running operation. Core calls it only on the thread that started the run.
 */
public interface Monitor {
  /** Tells the user of something that did not stop the run. */
  void warn(String message);

  /**
   * Reports progress, many times a second. The host cancels the run by throwing from here.
   *
   * @param step what is being done, such as "Reading observations"
   * @param fraction how much of that step is done, from 0 to 1, or NaN where that is unknown
   */
  void progress(String step, double fraction);

  /** Says that the next step only prepares for the run's main work, for a host with one bar. */
  default void expectShortStep() {}
}

package org.bayesnodes.base.run;

/**
 * The host's view of a running operation. Core calls it only on the thread that started the run, or
 * on the one with which the host fetches appended columns.
 */
public interface Monitor {
  /** For work on another thread, which may not call the host. */
  Monitor NONE =
      new Monitor() {
        @Override
        public void warn(String message) {}

        @Override
        public void progress(String step, double fraction) {}
      };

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

  /**
   * Takes a finding. A host that has split the run adds them up first, and concludes at the end.
   */
  default void note(Finding<?> finding) {
    finding.conclude(this);
  }

  /** For work that is done a second time: it can be cancelled, but has nothing new to say. */
  static Monitor silent(Monitor host) {
    return new Monitor() {
      @Override
      public void warn(String message) {}

      @Override
      public void note(Finding<?> finding) {}

      @Override
      public void progress(String step, double fraction) {
        host.progress(step, fraction);
      }
    };
  }
}

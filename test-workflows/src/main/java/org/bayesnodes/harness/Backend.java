package org.bayesnodes.harness;

import java.util.List;

/** KNIME's two ways to store tables. */
public enum Backend {
  DEFAULT("org.knime.core.data.container.BufferedTableBackend"),
  COLUMNAR("org.knime.core.data.columnar.ColumnarTableBackend");

  private final String className;

  Backend(String className) {
    this.className = className;
  }

  /** The JVM options that put every workflow on this backend, whatever it was saved with. */
  public List<String> options() {
    return List.of("-Dknime.tablebackend=" + className, "-Dknime.tablebackend.force=true");
  }
}

package org.bayesnodes.bench;

/** A way to run jobs on one set of data: core, the command line or KNIME. */
public interface Host {
  Measurement measure(Job job, Clock clock) throws Exception;
}

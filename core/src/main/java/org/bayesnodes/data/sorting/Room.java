package org.bayesnodes.data.sorting;

import java.nio.file.Path;

/**
 * Where rows may wait. It changes the time that a sort takes, and never its result.
 *
 * @param numbers how many numbers each of the sort's two spools may hold in memory
 * @param folder takes the rest
 */
public record Room(long numbers, Path folder) {
  /** A sixteenth of the heap for each spool, and the host's folder for temporary files. */
  public static Room standard() {
    return new Room(
        Runtime.getRuntime().maxMemory() / 16 / Double.BYTES,
        Path.of(System.getProperty("java.io.tmpdir")));
  }
}

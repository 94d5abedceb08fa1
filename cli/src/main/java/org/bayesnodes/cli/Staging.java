package org.bayesnodes.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.run.InputException;

/** A hidden folder for unfinished files. It is removed at the end, also when the run is stopped. */
final class Staging implements AutoCloseable {
  private static final String PREFIX = ".bayes-nodes-unfinished-";

  /** After this long without a change, a folder is taken to be left by a run that was killed. */
  private static final Duration ABANDONED = Duration.ofDays(1);

  private final Path folder;
  private final Thread cleaner = new Thread(this::delete);

  /** Makes the folder in the destination, or in the nearest folder above it that exists. */
  Staging(Path destination) {
    Path existing = destination.toAbsolutePath();
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = Objects.requireNonNull(existing.getParent());
    }
    if (!Files.isDirectory(existing)) {
      throw new InputException(
          "Cannot write into %s: %s is not a folder.".formatted(destination, existing));
    }
    try {
      folder = Files.createTempDirectory(existing, PREFIX);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(cleaner);
    sweep(existing.toFile());
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /**
   * Removes some files of the destination, and then renames the finished ones into it, in order.
   */
  synchronized void moveInto(Path destination, List<String> removals, List<String> names)
      throws IOException {
    if (!Files.exists(folder)) {
      throw new IOException("the run was stopped");
    }
    for (String name : names) {
      keepPermissions(destination.resolve(name), file(name));
    }
    if (!Files.isDirectory(destination)) {
      Files.createDirectories(destination);
    }
    for (String name : removals) {
      Files.deleteIfExists(destination.resolve(name));
    }
    for (String name : names) {
      Files.move(file(name), destination.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(cleaner);
    } catch (IllegalStateException e) {
      // The process is being stopped, and the hook is running already.
    }
  }

  /** Synchronized, so that a stop signal waits until all files are in place. */
  private synchronized void delete() {
    deleteFolder(folder.toFile());
  }

  private static void keepPermissions(Path old, Path successor) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
    if (view != null && Files.exists(old)) {
      Files.setPosixFilePermissions(successor, view.readAttributes().permissions());
    }
  }

  private static void sweep(File parent) {
    long limit = Instant.now().minus(ABANDONED).toEpochMilli();
    for (File other : filesIn(parent)) {
      if (other.getName().startsWith(PREFIX)
          && !Files.isSymbolicLink(other.toPath())
          && other.isDirectory()
          && other.lastModified() < limit
          && filesIn(other).stream().allMatch(file -> file.lastModified() < limit)) {
        deleteFolder(other);
      }
    }
  }

  /** What cannot be deleted stays: that is no reason to fail a run. */
  private static void deleteFolder(File folder) {
    filesIn(folder).forEach(File::delete);
    folder.delete();
  }

  private static List<File> filesIn(File folder) {
    File[] files = folder.listFiles();
    return files == null ? List.of() : List.of(files);
  }
}

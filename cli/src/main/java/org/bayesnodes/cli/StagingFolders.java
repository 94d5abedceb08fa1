package org.bayesnodes.cli;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;

/**
 * Hidden folders for unfinished files, each on the file system of its destination, since only there
 * is a rename atomic. They are removed at the end, also when the run is stopped.
 */
final class StagingFolders implements AutoCloseable {
  private static final String PREFIX = ".bayes-nodes-unfinished-";

  /** After this long without a change, a folder is taken to be left by a run that was killed. */
  private static final Duration ABANDONED = Duration.ofDays(1);

  private final Map<Path, Path> byDestination = new HashMap<>();
  private final Thread cleaner = new Thread(this::delete);
  private boolean stopped;
  private int files;

  StagingFolders() {
    Runtime.getRuntime().addShutdownHook(cleaner);
  }

  /** A free name for a file that is bound for this path. */
  synchronized Path fileFor(Path target) throws IOException {
    requireRunning();
    Path destination = Objects.requireNonNull(target.getParent());
    Path folder = byDestination.get(destination);
    if (folder == null) {
      folder = create(destination);
      byDestination.put(destination, folder);
    }
    return folder.resolve(files++ + "-" + target.getFileName());
  }

  /** Makes the folder in the destination, or in the nearest folder above it that exists. */
  private static Path create(Path destination) throws IOException {
    Path existing = destination.toAbsolutePath();
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = Objects.requireNonNull(existing.getParent());
    }
    if (!Files.isDirectory(existing)) {
      throw new InputException(
          "Cannot write into %s: %s is not a folder.".formatted(destination, existing));
    }
    sweep(existing.toFile());
    return Files.createTempDirectory(existing, PREFIX);
  }

  /** Removes some files, and then renames the finished ones to their targets, in order. */
  synchronized void moveIntoPlace(List<Path> removals, List<Map.Entry<Path, Path>> moves)
      throws IOException {
    requireRunning();
    for (Path file : removals) {
      Files.deleteIfExists(file);
    }
    for (Map.Entry<Path, Path> move : moves) {
      Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
    }
    byDestination.keySet().forEach(StagingFolders::flush);
  }

  /** Without this, a power cut could undo a rename after the run has reported success. */
  private static void flush(Path folder) {
    try (FileChannel entries = FileChannel.open(folder)) {
      entries.force(true);
    } catch (IOException e) {
      // Some systems cannot open or flush a folder. The files are in place all the same.
    }
  }

  private void requireRunning() throws IOException {
    if (stopped) {
      throw new IOException("the run was stopped");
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
    stopped = true;
    byDestination.values().forEach(folder -> deleteFolder(folder.toFile()));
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

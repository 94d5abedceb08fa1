package org.bayesnodes.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps runs that overlap from losing each other's rows. They take turns at a posterior, and a run
 * replaces only the version that it has continued, or else the one that it found at its start.
 */
final class PosteriorGuard implements Closeable {
  /** Longer than an update takes, but a run that hangs must not hold up others for ever. */
  static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Path target;
  private final Monitor monitor;
  private final Duration patience;
  private String replaceableVersion;
  private @Nullable PosteriorLock lock;

  /** Guards the posterior that a run is going to write. */
  PosteriorGuard(Path target, Monitor monitor, Duration patience) throws IOException {
    this.target = target;
    this.monitor = monitor;
    this.patience = patience;
    replaceableVersion = version();
  }

  /** Waits until no other run is updating either posterior, and locks the target. */
  void beforeReading(Path previous) throws IOException {
    awaitTurn(previous);
    if (OutputFolder.isSameFile(previous, target)) {
      replaceableVersion = version();
    }
  }

  /** Locks the target, whose folder exists by now, and refuses it if it has changed. */
  void beforeReplacing() throws IOException {
    if (lock == null) {
      awaitTurn(target);
    }
    if (!version().equals(replaceableVersion)) {
      throw new InputException(
          "%s changed during this run, perhaps by another one, and is left as it is. Run again."
              .formatted(target));
    }
  }

  @Override
  public void close() throws IOException {
    if (lock != null) {
      lock.close();
      lock = null;
    }
  }

  private void awaitTurn(Path previous) throws IOException {
    long deadline = System.nanoTime() + patience.toNanos();
    Path busy = takeTurn(previous);
    if (busy != null) {
      monitor.warn("Another run is updating " + busy + ". Waiting for it to end.");
    }
    while (busy != null) {
      if (System.nanoTime() - deadline > 0) {
        throw new InputException(
            "Another run has kept %s locked for %d minutes. Run again when it has ended."
                .formatted(busy, patience.toMinutes()));
      }
      // Uneven pauses keep two runs from giving way to each other for ever.
      LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(20_000_000, 100_000_000));
      busy = takeTurn(previous);
    }
  }

  /**
   * Gives the posterior that is busy, if any, and then holds no lock. Of two runs that each read
   * what the other writes, at least one sees the other, since each locks before it looks.
   */
  private @Nullable Path takeTurn(Path previous) throws IOException {
    Path written = OutputFolder.realPath(target);
    if (Files.isDirectory(Objects.requireNonNull(written.getParent()))) {
      lock = PosteriorLock.tryAcquire(written);
      if (lock == null) {
        return target;
      }
    }
    if (Files.isRegularFile(previous)
        && !OutputFolder.realPath(previous).equals(written)
        && PosteriorLock.isHeld(OutputFolder.realPath(previous))) {
      close();
      return previous;
    }
    return null;
  }

  private String version() throws IOException {
    if (!Files.exists(target)) {
      return "none";
    }
    BasicFileAttributes state = Files.readAttributes(target, BasicFileAttributes.class);
    return state.fileKey() + " " + state.size() + " " + state.lastModifiedTime();
  }
}

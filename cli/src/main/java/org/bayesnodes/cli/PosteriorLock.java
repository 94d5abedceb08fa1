package org.bayesnodes.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One process's sole right to replace a posterior. It is the operating system's lock on a hidden
 * file beside the posterior, so it ends with the process, however that ends. The posterior cannot
 * carry the lock itself, since it is replaced by a rename.
 */
final class PosteriorLock implements Closeable {
  private final Path file;
  private final FileChannel locked;

  /** Stays open, because closing any channel on a file frees the process's lock on it. */
  private @Nullable FileChannel reopened;

  private boolean held;

  private PosteriorLock(Path file) throws IOException {
    this.file = file;
    locked = open();
  }

  /** The lock on the posterior at this real path, or null while another run holds it. */
  static @Nullable PosteriorLock tryAcquire(Path posterior) throws IOException {
    PosteriorLock lock = new PosteriorLock(fileBeside(posterior));
    try {
      lock.held = lock.locked.tryLock() != null && lock.isStillInPlace();
    } finally {
      if (!lock.held) {
        lock.close();
      }
    }
    return lock.held ? lock : null;
  }

  /** Whether another run holds the lock. Asking needs no right to write. */
  static boolean isHeld(Path posterior) throws IOException {
    try (FileChannel channel = FileChannel.open(fileBeside(posterior), READ)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /**
   * The last holder may have removed the file between its opening and its locking here. So its name
   * is opened again: Java reports an overlap exactly if that gives the file that is locked.
   */
  private boolean isStillInPlace() throws IOException {
    reopened = open();
    try {
      reopened.tryLock();
      return false;
    } catch (OverlappingFileLockException e) {
      return true;
    }
  }

  /** Removes the file while it is still locked. */
  @Override
  public void close() throws IOException {
    try (locked) {
      if (held) {
        file.toFile().delete(); // A file that stays does no harm.
      }
      if (reopened != null) {
        reopened.close();
      }
    }
  }

  private FileChannel open() throws IOException {
    return FileChannel.open(file, CREATE, WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  private static Path fileBeside(Path posterior) {
    return posterior.resolveSibling("." + posterior.getFileName() + ".lock");
  }
}

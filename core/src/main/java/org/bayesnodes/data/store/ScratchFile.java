package org.bayesnodes.data.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import org.bayesnodes.base.run.InputException;

/**
 * Numbers in a temporary file that only its owner can read, and that is gone once it is closed or
 * the process ends. One thread appends and flushes; after that, several may read.
 */
final class ScratchFile implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 18;

  private final Path folder;
  private final FileChannel channel;
  private final ByteBuffer bytes = allocate(BUFFER_BYTES);
  private final DoubleBuffer waiting = bytes.asDoubleBuffer();
  private long length;

  ScratchFile(Path folder) {
    this.folder = folder;
    try {
      channel =
          FileChannel.open(
              Files.createTempFile(folder, "bayes-nodes-", ".rows"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  static Path hostFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /**
   * A copy of the bytes in a file of their own, which lasts as long as the copy. Unlike a channel,
   * it needs no closing, and a reader that is interrupted does not close it for the others.
   */
  static ByteBuffer mapped(Path folder, ByteBuffer content) {
    try (ScratchFile file = new ScratchFile(folder)) {
      file.write(content);
      try {
        return file.channel.map(FileChannel.MapMode.READ_ONLY, 0, content.limit());
      } catch (IOException e) {
        throw file.failure(e);
      }
    }
  }

  private static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
  }

  /** How many numbers have been appended. */
  long length() {
    return length;
  }

  void append(double[] numbers, int count) {
    for (int done = 0, part; done < count; done += part) {
      if (!waiting.hasRemaining()) {
        flush();
      }
      part = Math.min(count - done, waiting.remaining());
      waiting.put(numbers, done, part);
    }
    length += count;
  }

  void flush() {
    write(bytes.clear().limit(waiting.position() * Double.BYTES));
    waiting.clear();
  }

  private void write(ByteBuffer content) {
    try {
      while (content.hasRemaining()) {
        channel.write(content);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  DoubleBuffer read(long position, int count) {
    ByteBuffer into = allocate(count * Double.BYTES);
    try {
      while (into.hasRemaining()) {
        if (channel.read(into, position * Double.BYTES + into.position()) < 0) {
          throw new IOException("the file was cut short");
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    return into.flip().asDoubleBuffer();
  }

  private RuntimeException failure(IOException cause) {
    return cause instanceof ClosedChannelException
        ? new CancellationException("Interrupted")
        : new InputException(
            "The rows do not fit in memory, and the folder for temporary files, %s, cannot take them (%s). Make room there, choose another, or give Java more memory."
                .formatted(folder, cause),
            cause);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

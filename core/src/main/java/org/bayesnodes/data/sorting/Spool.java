package org.bayesnodes.data.sorting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.bayesnodes.base.run.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A long array of numbers. Its start lies in memory, and the rest in a temporary file that only its
 * owner can read, and that is gone once the spool is closed or the process ends. One thread writes;
 * after that, several may read.
 */
final class Spool implements AutoCloseable {
  /** The numbers in a page. Pages are small enough for any collector to treat as plain objects. */
  private static final int PAGE = 1 << 13;

  private final Room room;
  private final double[] @Nullable [] pages;
  private @Nullable FileChannel file;

  Spool(Room room) {
    this.room = room;
    pages = new double[(int) (room.numbers() / PAGE)][];
  }

  void write(long position, double[] from, int offset, int count) {
    move(position, from, offset, count, true);
  }

  /** Reads numbers that have been written. */
  void read(long position, double[] into, int offset, int count) {
    move(position, into, offset, count, false);
  }

  private void move(long position, double[] numbers, int offset, int count, boolean writes) {
    long inMemory = (long) pages.length * PAGE;
    for (int done = 0, length; done < count; done += length) {
      long at = position + done;
      if (at < inMemory) {
        int start = (int) (at % PAGE);
        length = Math.min(count - done, PAGE - start);
        double[] page = page((int) (at / PAGE));
        if (writes) {
          System.arraycopy(numbers, offset + done, page, start, length);
        } else {
          System.arraycopy(page, start, numbers, offset + done, length);
        }
      } else {
        length = Math.min(count - done, PAGE);
        moveInFile((at - inMemory) * Double.BYTES, numbers, offset + done, length, writes);
      }
    }
  }

  private double[] page(int number) {
    double[] page = pages[number];
    if (page == null) {
      page = new double[PAGE];
      pages[number] = page;
    }
    return page;
  }

  private void moveInFile(long position, double[] numbers, int offset, int count, boolean writes) {
    ByteBuffer bytes = ByteBuffer.allocate(count * Double.BYTES).order(ByteOrder.nativeOrder());
    try {
      FileChannel channel = file();
      if (writes) {
        bytes.asDoubleBuffer().put(numbers, offset, count);
        while (bytes.hasRemaining()) {
          channel.write(bytes, position + bytes.position());
        }
      } else {
        while (bytes.hasRemaining()) {
          if (channel.read(bytes, position + bytes.position()) < 0) {
            throw new IOException("the file was cut short");
          }
        }
        bytes.flip().asDoubleBuffer().get(numbers, offset, count);
      }
    } catch (ClosedChannelException e) {
      throw new CancellationException("Interrupted");
    } catch (IOException e) {
      throw new InputException(
          "The rows do not fit in memory, and the folder for temporary files, %s, cannot take them (%s). Make room there, choose another, or give Java more memory."
              .formatted(room.folder(), e),
          e);
    }
  }

  private FileChannel file() throws IOException {
    if (file == null) {
      Path path = Files.createTempFile(room.folder(), "bayes-nodes-", ".rows");
      file =
          FileChannel.open(
              path,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    return file;
  }

  @Override
  public void close() {
    Arrays.fill(pages, null);
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

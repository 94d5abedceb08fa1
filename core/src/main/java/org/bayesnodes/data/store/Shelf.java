package org.bayesnodes.data.store;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds any number of values in their stored form, in a bounded heap. Bytes beyond its allowance go
 * to temporary files, which last until their values are collected. The first values that are asked
 * for stay decoded, and the others only until the next collection: soft references would fill the
 * heap, and then take a full collection for every few values.
 *
 * <p>One thread puts values. After that, several may ask for them.
 */
public final class Shelf {
  private static final int PAGE_BYTES = 1 << 22;

  /**
   * A decoded value takes about so many times its bytes, as a triangle of floats becomes a square
   * of doubles.
   */
  private static final int GROWTH = 4;

  private static final class Page {
    ByteBuffer bytes;

    Page(ByteBuffer bytes) {
      this.bytes = bytes;
    }
  }

  private final Path folder;
  private final AtomicLong roomForValues;
  private long roomForBytes;
  private Page open = new Page(ByteBuffer.allocate(0));

  /** Bytes and values may each take a sixteenth of the heap. */
  public Shelf() {
    this(Runtime.getRuntime().maxMemory() / 16, ScratchFile.hostFolder());
  }

  Shelf(long allowedBytes, Path folder) {
    this.folder = folder;
    roomForBytes = allowedBytes;
    roomForValues = new AtomicLong(allowedBytes);
  }

  /** Gives what supplies the value. The decoder may be called many times, or never. */
  public <T> Supplier<T> put(byte[] bytes, Function<byte[], T> decoder) {
    roomForBytes -= bytes.length;
    if (roomForBytes >= 0) {
      return new Item<>(() -> bytes, decoder);
    }
    int length = bytes.length;
    Page page = pageWithRoom(length);
    int start = page.bytes.position();
    page.bytes.put(bytes);
    return new Item<>(
        () -> {
          byte[] copy = new byte[length];
          page.bytes.get(start, copy);
          return copy;
        },
        decoder);
  }

  private Page pageWithRoom(int length) {
    if (open.bytes.remaining() < length) {
      if (open.bytes.position() > 0) {
        open.bytes = ScratchFile.mapped(folder, open.bytes.flip());
      }
      open = new Page(ByteBuffer.allocate(Math.max(PAGE_BYTES, length)));
    }
    return open;
  }

  /** Threads that race for it decode it twice, which is harmless. */
  private final class Item<T> implements Supplier<T> {
    private final Supplier<byte[]> stored;
    private final Function<byte[], T> decoder;
    private volatile @Nullable T kept;
    private volatile @Nullable WeakReference<T> recent;

    Item(Supplier<byte[]> stored, Function<byte[], T> decoder) {
      this.stored = stored;
      this.decoder = decoder;
    }

    @Override
    public T get() {
      T value = kept;
      if (value != null) {
        return value;
      }
      WeakReference<T> reference = recent;
      value = reference == null ? null : reference.get();
      return value != null ? value : decoded();
    }

    private T decoded() {
      byte[] bytes = stored.get();
      T value = decoder.apply(bytes);
      if (roomForValues.get() > 0) {
        roomForValues.addAndGet((long) -GROWTH * bytes.length);
        kept = value;
      } else {
        recent = new WeakReference<>(value);
      }
      return value;
    }
  }
}

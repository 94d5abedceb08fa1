package org.bayesnodes.data.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.data.group.Groups;
import org.jspecify.annotations.Nullable;

/**
 * Each group's rows of numbers, in their order and in chunks of a fixed size. Whenever they fill
 * the memory that is allowed, all are moved to a temporary file. That changes no chunk's rows. One
 * thread adds; after that, several may read.
 */
public final class RowStore implements AutoCloseable {
  private static final int FIRST_CAPACITY = 4;

  private final int width;
  private final int chunkRows;
  private final long allowed;
  private final Path folder;
  private final PerGroup<List<Chunk>> chunks = new PerGroup<>();
  private final List<Chunk> inMemory = new ArrayList<>();
  private long memory;
  private @Nullable ScratchFile file;

  /** It may take an eighth of the heap, and then the host's folder for temporary files. */
  public RowStore(int width, int chunkRows) {
    this(
        width,
        chunkRows,
        Runtime.getRuntime().maxMemory() / 8 / Double.BYTES,
        ScratchFile.hostFolder());
  }

  RowStore(int width, int chunkRows, long allowedNumbers, Path folder) {
    this.width = width;
    this.chunkRows = chunkRows;
    this.allowed = allowedNumbers;
    this.folder = folder;
  }

  /** Adds a row for each of the groups, unless that is −1. */
  public void add(double[][] columns, int[] groups) {
    for (int from = 0, to; from < groups.length; from = to) {
      to = from + 1;
      if (groups[from] >= 0) {
        Chunk chunk = withRoom(groups[from]);
        to = Groups.runEnd(groups, from, Math.min(groups.length, from + chunk.room()));
        chunk.add(columns, from, to - from);
      }
    }
  }

  private Chunk withRoom(int group) {
    List<Chunk> own = chunks.getOrCreate(group, () -> new ArrayList<>(1));
    Chunk last = own.isEmpty() ? null : own.get(own.size() - 1);
    if (last != null && last.room() > 0) {
      return last;
    }
    if (memory > allowed) {
      moveToFile();
    }
    int capacity = Math.max(FIRST_CAPACITY, last == null ? 0 : 2 * last.capacity());
    if (last == null || last.rows() == chunkRows) {
      last = new Chunk();
      own.add(last);
    }
    if (last.capacity() == 0) {
      inMemory.add(last);
    }
    memory -= last.memory();
    last.grow(width, capacity, chunkRows);
    memory += last.memory();
    return last;
  }

  private void moveToFile() {
    if (file == null) {
      file = new ScratchFile(folder);
    }
    for (Chunk chunk : inMemory) {
      chunk.moveTo(file);
    }
    file.flush();
    inMemory.clear();
    memory = 0;
  }

  /** How many chunks the group has. */
  public int chunks(int group) {
    List<Chunk> own = chunks.get(group);
    return own == null ? 0 : own.size();
  }

  public int rows(int group, int chunk) {
    return chunk(group, chunk).rows();
  }

  /** A chunk's columns, which may be longer than its rows. They must not be changed. */
  public double[][] read(int group, int chunk) {
    return chunk(group, chunk).read(width, file);
  }

  private Chunk chunk(int group, int chunk) {
    return Objects.requireNonNull(chunks.get(group)).get(chunk);
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}

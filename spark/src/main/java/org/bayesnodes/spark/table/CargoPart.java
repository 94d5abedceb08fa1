package org.bayesnodes.spark.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;

/** Rows that have come from other tasks. Messages name them by where they lay at first. */
final class CargoPart implements Part {
  private final Manifest manifest;
  private final Iterable<Cargo> cargo;
  private final Origins names;
  private final List<String> warnings = new ArrayList<>();

  /** The origins of the rows that have been read, by the position of the first in each array. */
  private final NavigableMap<Long, long[]> origins = new TreeMap<>();

  CargoPart(Manifest manifest, Iterable<Cargo> cargo, Origins names) {
    this.manifest = manifest;
    this.cargo = cargo;
    this.names = names;
  }

  @Override
  public Schema schema() {
    return manifest.schema();
  }

  @Override
  public long origin(long index) {
    Map.Entry<Long, long[]> entry = Objects.requireNonNull(origins.floorEntry(index));
    return entry.getValue()[(int) (index - entry.getKey())];
  }

  @Override
  public String rowName(long index) {
    return names.name(origin(index));
  }

  @Override
  public List<String> warnings() {
    return warnings;
  }

  /** The last cargo may have been read only in part. */
  @Override
  public void forget() {
    if (!origins.isEmpty()) {
      origins.headMap(origins.lastKey()).clear();
    }
  }

  @Override
  public Reader open(List<Field> fields) {
    Cursor cursor = new Cursor(fields.stream().mapToInt(manifest.fields()::indexOf).toArray());
    return new BlockReader(cursor::fill, () -> {});
  }

  private final class Cursor {
    private final Iterator<Cargo> rest = cargo.iterator();
    private final int[] slots;
    private Block current = new Block(0, List.of());
    private int offset;
    private long position;

    Cursor(int[] slots) {
      this.slots = slots;
    }

    int fill(Block block) {
      int size = 0;
      while (size < block.size() && (offset < current.size() || advance())) {
        int count = Math.min(block.size() - size, current.size() - offset);
        for (int slot = 0; slot < slots.length; slot++) {
          if (block.holdsNumbers(slot)) {
            System.arraycopy(
                current.numbers(slots[slot]), offset, block.numbers(slot), size, count);
          } else {
            System.arraycopy(current.values(slots[slot]), offset, block.values(slot), size, count);
          }
        }
        offset += count;
        size += count;
      }
      return size;
    }

    private boolean advance() {
      while (rest.hasNext()) {
        Cargo next = rest.next();
        warnings.addAll(next.warnings);
        if (next.block.size() > 0) {
          position += current.size();
          origins.put(position, next.origins);
          current = next.block;
          offset = 0;
          return true;
        }
      }
      return false;
    }
  }
}

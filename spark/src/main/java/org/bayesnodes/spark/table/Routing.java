package org.bayesnodes.spark.table;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import scala.Tuple2;

/** Sends the rows of a table to the shards of their groups. */
public final class Routing implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Rows of data are narrow, and more of them at once make fewer messages. */
  private static final int DATA_ROWS = 8 * Scan.BLOCK_ROWS;

  /** A group with so many of those has a thousandth of all rows. */
  private static final int FREQUENT = 32;

  private final Parcel<Manifest> manifest;
  private final Parcel<GroupColumns> columns;
  private final Groups.Source role;
  private final Shards shards;
  private final Origins origins;

  /** The manifest's first fields are the group columns, as in any of core's scans of groups. */
  public Routing(
      Manifest manifest, GroupColumns columns, Groups.Source role, Shards shards, Origins origins) {
    this.manifest = new Parcel<>(manifest);
    this.columns = new Parcel<>(columns);
    this.role = role;
    this.shards = shards;
    this.origins = origins;
  }

  /** Each shard's rows, in their order in the source, for {@link #table}. */
  public JavaRDD<byte[]> send(Source source) {
    return shards.deliver(
        source
            .parts(manifest.get().fields())
            .mapPartitionsWithIndex((partition, part) -> messages(partition, part.next()), false));
  }

  /** A table of these rows, which can be opened once. */
  public Part table(Iterator<byte[]> messages) {
    return manifest.get().table(() -> Lazy.read(messages), origins);
  }

  /** A table of these rows, which can be opened again and again. */
  public Part table(List<byte[]> messages) {
    return manifest.get().table(() -> Lazy.read(messages.iterator()), origins);
  }

  /** The source's first row, and the shard that has it. There must be one. */
  Tuple2<Integer, byte[]> firstRow(Source source) {
    return source
        .parts(manifest.get().fields())
        .flatMap(
            part -> {
              try (Table.Reader reader = part.open(manifest.get().fields())) {
                return split(part, read(reader, 1), 0).iterator();
              }
            })
        .first();
  }

  private Iterator<Tuple2<Long, byte[]>> messages(int partition, Part part) {
    Instalments instalments = new Instalments(part);
    int[] blocks = {0};
    return Lazy.batches(
        () -> {
          int sequence = blocks[0]++;
          return !instalments.hasNext()
              ? null
              : next(instalments, 0).stream()
                  .map(
                      sent ->
                          new Tuple2<>(Shards.address(sent._1(), partition, sequence), sent._2()))
                  .toList();
        });
  }

  /**
   * The next rows by their shards. A frequent group would swamp its shard, so its rows go to one
   * that depends on the sender.
   */
  public List<Tuple2<Integer, byte[]>> spread(Instalments instalments, int sender) {
    return next(instalments, sender);
  }

  private List<Tuple2<Integer, byte[]>> next(Instalments instalments, int shift) {
    int rows = role == Groups.Source.STORED ? Scan.BLOCK_ROWS : DATA_ROWS;
    Part part = instalments.next(rows, () -> false);
    List<Tuple2<Integer, byte[]>> cargo =
        split(part, read(part.open(manifest.get().fields()), rows), shift);
    if (!instalments.hasNext() && !part.warnings().isEmpty()) {
      cargo.add(new Tuple2<>(0, Wire.write(Cargo.of(part.warnings()))));
    }
    return cargo;
  }

  private Block read(Table.Reader reader, int rows) {
    Block block = Block.allocate(manifest.get().fields(), rows);
    return block.head(reader.fill(block));
  }

  /**
   * The first block of a part, by shards. Frequent groups go to the one {@code shift} further on.
   */
  private List<Tuple2<Integer, byte[]>> split(Part part, Block block, int shift) {
    if (role == Groups.Source.STORED) {
      KeySpelling.align(block, manifest.get(), columns.get());
    }
    Groups groups = new Groups(columns.get());
    int[] numbers = groups.of(block, role);
    int[] sizes = new int[groups.size()];
    Arrays.stream(numbers).forEach(group -> sizes[group]++);
    int[] shardOf = new int[sizes.length];
    Arrays.setAll(
        shardOf, group -> shards.of(groups.hash(group) + (sizes[group] < FREQUENT ? 0 : shift)));
    Map<Integer, IntStream.Builder> members = new TreeMap<>();
    for (int row = 0; row < numbers.length; row++) {
      members.computeIfAbsent(shardOf[numbers[row]], shard -> IntStream.builder()).add(row);
    }
    List<Tuple2<Integer, byte[]>> messages = new ArrayList<>();
    members.forEach(
        (shard, rows) ->
            messages.add(
                new Tuple2<>(shard, Wire.write(Cargo.of(block, rows.build().toArray(), part, 0)))));
    return messages;
  }
}

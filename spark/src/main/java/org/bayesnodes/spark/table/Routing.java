package org.bayesnodes.spark.table;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.group.GroupColumns;
import org.bayesnodes.group.Groups;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;
import scala.Tuple2;

/** Sends the rows of a table to the shards of their groups. */
public final class Routing implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Rows of data are narrow, and more of them at once make fewer messages. */
  private static final int DATA_ROWS = 8 * Scan.BLOCK_ROWS;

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
    int rows = role == Groups.Source.STORED ? Scan.BLOCK_ROWS : DATA_ROWS;
    Instalments instalments = new Instalments(part, rows);
    int[] blocks = {0};
    return Lazy.batches(
        () -> {
          if (!instalments.hasNext()) {
            return null;
          }
          int sequence = blocks[0]++;
          Block block = read(instalments.next(() -> false).open(manifest.get().fields()), rows);
          List<Tuple2<Integer, byte[]>> cargo = split(part, block, (long) sequence * rows);
          if (!instalments.hasNext() && !part.warnings().isEmpty()) {
            cargo.add(new Tuple2<>(0, Wire.write(Cargo.of(part.warnings()))));
          }
          return cargo.stream()
              .map(sent -> new Tuple2<>(Shards.address(sent._1(), partition, sequence), sent._2()))
              .toList();
        });
  }

  private Block read(Table.Reader reader, int rows) {
    Block block = Block.allocate(manifest.get().fields(), rows);
    return block.head(reader.fill(block));
  }

  /** The block's rows by their shards. */
  private List<Tuple2<Integer, byte[]>> split(Part part, Block block, long first) {
    if (role == Groups.Source.STORED) {
      KeySpelling.align(block, manifest.get(), columns.get());
    }
    Groups groups = new Groups(columns.get());
    int[] numbers = groups.of(block, role);
    int[] shardOf = IntStream.range(0, groups.size()).map(groups::hash).map(shards::of).toArray();
    Map<Integer, IntStream.Builder> members = new TreeMap<>();
    for (int row = 0; row < numbers.length; row++) {
      members.computeIfAbsent(shardOf[numbers[row]], shard -> IntStream.builder()).add(row);
    }
    List<Tuple2<Integer, byte[]>> messages = new ArrayList<>();
    members.forEach(
        (shard, rows) ->
            messages.add(
                new Tuple2<>(
                    shard, Wire.write(Cargo.of(block, rows.build().toArray(), part, first)))));
    return messages;
  }
}

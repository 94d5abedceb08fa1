package org.bayesnodes.spark.table;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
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
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Sends the rows of a table to the shards of their groups. */
public final class Routing implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Rows of data are narrow, and more of them at once make fewer messages. */
  private static final int DATA_ROWS = 8 * Scan.BLOCK_ROWS;

  /** The smallest summary takes about as many bytes as this many rows. */
  private static final int ROWS_IN_A_SUMMARY = 5;

  /** A group with more than one in so many rows would swamp its shard. */
  private static final int FREQUENT = 1000;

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
    return send(source.parts(manifest.get().fields()), new HashSet<>());
  }

  /**
   * The same for some parts. The rows of the groups with these {@code frequent} hash codes go to a
   * shard that depends on their sender too.
   */
  public JavaRDD<byte[]> send(JavaRDD<Part> parts, Set<Integer> frequent) {
    return shards.deliver(
        parts.mapPartitionsWithIndex(
            (partition, part) ->
                part.hasNext()
                    ? messages(
                        partition,
                        part.next(),
                        hash -> frequent.contains(hash) ? hash + partition : hash)
                    : Collections.<Tuple2<Long, byte[]>>emptyIterator(),
            false));
  }

  public boolean hasGroups() {
    return !columns.get().names().isEmpty();
  }

  /**
   * Looks at a part's first rows. It is crowded if they bring {@code mostGroups} while they are
   * still lighter than their summaries.
   *
   * @return the hash codes of its frequent groups, or null if it is not crowded
   */
  public int @Nullable [] frequentIfCrowded(Part part, int mostGroups) {
    Groups groups = new Groups(columns.get());
    IntStream.Builder members = IntStream.builder();
    long rows = 0;
    try (Table.Reader reader = part.open(manifest.get().fields())) {
      while (groups.size() < mostGroups) {
        Block block = read(reader, Scan.BLOCK_ROWS);
        Arrays.stream(groups.of(block, role)).forEach(members);
        rows += block.size();
        if (block.size() < Scan.BLOCK_ROWS || rows >= (long) ROWS_IN_A_SUMMARY * groups.size()) {
          return null;
        }
      }
    }
    int[] sizes = new int[groups.size()];
    members.build().forEach(group -> sizes[group]++);
    long least = Math.max(ROWS_IN_A_SUMMARY, rows / FREQUENT);
    return IntStream.range(0, sizes.length)
        .filter(group -> sizes[group] > least)
        .map(groups::hash)
        .toArray();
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
                return split(part, read(reader, 1), hash -> hash).iterator();
              }
            })
        .first();
  }

  private Iterator<Tuple2<Long, byte[]>> messages(
      int partition, Part part, IntUnaryOperator moved) {
    Instalments instalments = new Instalments(part);
    int[] blocks = {0};
    return Lazy.batches(
        () -> {
          int sequence = blocks[0]++;
          return !instalments.hasNext()
              ? null
              : next(instalments, moved).stream()
                  .map(
                      sent ->
                          new Tuple2<>(Shards.address(sent._1(), partition, sequence), sent._2()))
                  .toList();
        });
  }

  private List<Tuple2<Integer, byte[]>> next(Instalments instalments, IntUnaryOperator moved) {
    int rows = role == Groups.Source.STORED ? Scan.BLOCK_ROWS : DATA_ROWS;
    Part part = instalments.next(rows, () -> false);
    List<Tuple2<Integer, byte[]>> cargo =
        split(part, read(part.open(manifest.get().fields()), rows), moved);
    if (!instalments.hasNext() && !part.warnings().isEmpty()) {
      cargo.add(new Tuple2<>(0, Wire.write(Cargo.of(part.warnings()))));
    }
    return cargo;
  }

  private Block read(Table.Reader reader, int rows) {
    Block block = Block.allocate(manifest.get().fields(), rows);
    return block.head(reader.fill(block));
  }

  /** The first block of a part, by the shards of its groups' {@code moved} hash codes. */
  private List<Tuple2<Integer, byte[]>> split(Part part, Block block, IntUnaryOperator moved) {
    if (role == Groups.Source.STORED) {
      KeySpelling.align(block, manifest.get(), columns.get());
    }
    Groups groups = new Groups(columns.get());
    int[] numbers = groups.of(block, role);
    int[] shardOf = new int[groups.size()];
    Arrays.setAll(shardOf, group -> shards.of(moved.applyAsInt(groups.hash(group))));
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

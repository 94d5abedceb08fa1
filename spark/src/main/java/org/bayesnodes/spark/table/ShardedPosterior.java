package org.bayesnodes.spark.table;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.spark.ship.Shards;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A posterior table that has rows, sorted into shards. */
public final class ShardedPosterior {
  private final Source source;
  private final GroupColumns columns;
  private final Shards shards;
  private final Routing routing;
  private final JavaRDD<byte[]> messages;
  private @Nullable Tuple2<Integer, byte[]> first;

  /** The {@code manifest} says how core reads it. */
  public ShardedPosterior(Source source, Manifest manifest, GroupColumns columns, Shards shards) {
    this.source = source;
    this.columns = columns;
    this.shards = shards;
    routing = new Routing(manifest, columns, Groups.Source.STORED, shards, source.origins());
    messages = routing.send(source);
  }

  /** Each shard's rows as a table. */
  public JavaRDD<Part> parts() {
    Routing sent = routing;
    return messages.mapPartitions(rows -> List.of(sent.table(rows)).iterator());
  }

  /** A table of the first row alone. */
  public Part firstRow() {
    return routing.table(List.of(first()._2()));
  }

  private Tuple2<Integer, byte[]> first() {
    if (first == null) {
      first = routing.firstRow(source);
    }
    return first;
  }

  /**
   * Pairs each part of the data with a part of the posterior that has all its groups. A posterior
   * of one shard goes to the rows, from executor to executor. Otherwise the rows go to the shards.
   *
   * <p>Each part of the posterior begins with the whole table's first row, from which core learns
   * what to do with a group that the posterior lacks.
   */
  public JavaRDD<Meeting> meet(Source data, Manifest manifest) {
    Routing stored = routing;
    if (shards.numPartitions() == 1) {
      return data.parts(manifest.fields())
          .cartesian(messages.glom())
          .map(pair -> new Meeting(stored.table(pair._2()), pair._1()));
    }
    Tuple2<Integer, byte[]> leading = first();
    JavaRDD<Part> parts =
        messages.mapPartitionsWithIndex(
            (shard, own) -> {
              List<byte[]> rows = new ArrayList<>();
              if (!shard.equals(leading._1())) {
                rows.add(leading._2());
              }
              own.forEachRemaining(rows::add);
              return List.of(stored.table(rows)).iterator();
            },
            false);
    Routing rows = new Routing(manifest, columns, Groups.Source.DATA, shards, data.origins());
    return parts.zipPartitions(
        rows.send(data),
        (part, own) -> List.of(new Meeting(part.next(), rows.table(own))).iterator());
  }
}

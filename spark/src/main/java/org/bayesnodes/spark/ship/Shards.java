package org.bayesnodes.spark.ship;

import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.data.group.GroupColumns;
import scala.Tuple2;

/**
 * Divides the groups among tasks, by the hash codes that core gives them. All that belongs to a
 * group meets in its shard.
 */
public final class Shards extends Partitioner {
  /** The setting that fixes their number. */
  public static final String SETTING = "spark.bayesnodes.shards";

  public static final Shards ONE = new Shards(1, 1);

  private static final long serialVersionUID = 1L;

  /** A shard has this many times the groups that a model fits in a few milliseconds. */
  private static final long SLICES = 64;

  /** The width of each of the three parts of an address. */
  private static final int BITS = 21;

  private static final int MASK = (1 << BITS) - 1;

  private final int buckets;
  private final int count;

  private Shards(int buckets, int count) {
    this.buckets = buckets;
    this.count = count;
  }

  /** As many as there may be. Groups that share one of these share any {@link #fewer} shard. */
  public static Shards most(SparkSession spark, GroupColumns groups) {
    if (groups.names().isEmpty()) {
      return ONE;
    }
    int partitions = spark.sessionState().conf().numShufflePartitions();
    int count = Integer.parseInt(spark.conf().get(SETTING, Integer.toString(partitions)));
    Require.between("setting " + SETTING, count, 1, MASK);
    return new Shards(count, count);
  }

  /** No more than this many summaries need, since each shard costs a task in every pass. */
  public static Shards fewer(
      SparkSession spark, GroupColumns groups, long summaries, int groupsAtOnce) {
    Shards most = most(spark, groups);
    long needed = 1 + summaries / (SLICES * groupsAtOnce);
    return spark.conf().contains(SETTING)
        ? most
        : new Shards(most.buckets, (int) Math.min(most.buckets, needed));
  }

  /** The shard of a group with this hash code. */
  public int of(int hash) {
    return Math.floorMod(hash, buckets) % count;
  }

  /** The key of a message to a shard. Messages arrive in the order of their senders. */
  public static long address(int shard, int sender, int sequence) {
    return ((long) sender << (2 * BITS)) | ((long) sequence << BITS) | shard;
  }

  /** Brings each message to its shard. */
  public JavaRDD<byte[]> deliver(JavaRDD<Tuple2<Long, byte[]>> messages) {
    return JavaPairRDD.fromJavaRDD(messages).repartitionAndSortWithinPartitions(this).values();
  }

  @Override
  public int numPartitions() {
    return count;
  }

  @Override
  public int getPartition(Object address) {
    return (int) ((Long) address & MASK) % count;
  }
}

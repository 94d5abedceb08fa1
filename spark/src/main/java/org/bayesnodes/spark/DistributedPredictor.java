package org.bayesnodes.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.bayesnodes.cli.Request;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Refusals;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Head;
import org.bayesnodes.spark.table.Instalments;
import org.bayesnodes.spark.table.Manifest;
import org.bayesnodes.spark.table.Meeting;
import org.bayesnodes.spark.table.Origins;
import org.bayesnodes.spark.table.Part;
import org.bayesnodes.spark.table.ShardedPosterior;
import org.bayesnodes.spark.table.Source;
import org.bayesnodes.spark.table.SparkTypes;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The Predictor as Spark jobs. It checks the posterior at once, and reads the rows lazily. */
final class DistributedPredictor implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The rows whose results a task holds at once. */
  private static final int ROWS = 4 * Scan.BLOCK_ROWS;

  private record Checked(Remarks remarks, boolean needsAllGroups) {}

  private final String[] words;
  private final Parcel<Schema> data;
  private final Parcel<Head> head;
  private final Origins storedOrigins;

  private DistributedPredictor(String[] words, Source posterior, Source data) {
    this.words = words;
    this.data = new Parcel<>(data.schema());
    head = new Parcel<>(Head.of(posterior));
    storedOrigins = posterior.origins();
  }

  /** The {@code log} gets each warning once, on the driver, as soon as it is complete. */
  static Predicted run(String[] words, Source posterior, Source data, Consumer<String> log) {
    return Refusals.unwrapped(
        () -> new DistributedPredictor(words, posterior, data).run(posterior, data, log));
  }

  private Predicted run(Source posterior, Source rows, Consumer<String> log) {
    Predictor predictor = predictor();

    Remarks checked = new Remarks();
    Recipe recipe = layout().recipe();
    JavaRDD<Meeting> meetings;
    if (recipe == null) {
      meetings =
          rows.parts(wanted(predictor, headPart()).fields())
              .map(part -> new Meeting(headPart(), part));
    } else {
      Shards shards =
          Shards.fewer(
              posterior.spark(),
              predictor.groups(),
              posterior.count(),
              recipe.kind().forecaster(recipe).groupsAtOnce());
      ShardedPosterior stored = sharded(posterior, predictor, shards);
      List<Checked> checks = check(stored);
      if (checks.size() > 1 && checks.stream().anyMatch(Checked::needsAllGroups)) {
        stored = sharded(posterior, predictor, Shards.ONE);
        checks = check(stored);
      }
      checks.forEach(own -> checked.add(own.remarks()));
      meetings = stored.meet(rows, wanted(predictor, stored.firstRow()));
    }
    List<String> ofPosterior = checked.conclude();
    ofPosterior.forEach(log);
    PartitionRemarks gathered = new PartitionRemarks(meetings.getNumPartitions(), log);
    rows.spark().sparkContext().register(gathered);
    // A task gets a plain copy.
    CollectionAccumulator<Tuple2<Integer, byte[]>> remarks = gathered;
    JavaRDD<InternalRow> results =
        meetings.mapPartitionsWithIndex(
            (partition, meeting) ->
                predict(
                    meeting.next(), own -> remarks.add(new Tuple2<>(partition, Wire.write(own)))),
            false);
    StructType struct =
        new StructType(
            Stream.of(rows.struct(), SparkTypes.struct(predictor.appendedSchema()))
                .flatMap(columns -> Arrays.stream(columns.fields()))
                .toArray(StructField[]::new));
    return new Predicted(SparkTypes.frame(rows.spark(), results, struct), ofPosterior, gathered);
  }

  /** The fields in which the rows are read. */
  private Manifest wanted(Predictor predictor, Table posterior) {
    return Manifest.wantedBy(
        data.get(), table -> predictor.run(posterior, table, block -> {}, new Remarks()));
  }

  private Part headPart() {
    return head.get().table(storedOrigins);
  }

  private PosteriorLayout layout() {
    return PosteriorLayout.read(headPart());
  }

  private Predictor predictor() {
    Request.Predict work = (Request.Predict) Commands.parse(words).work();
    return new Predictor(work.settings(), layout(), data.get());
  }

  private static ShardedPosterior sharded(Source posterior, Predictor predictor, Shards shards) {
    Manifest manifest =
        Manifest.wantedBy(posterior.schema(), table -> predictor.read(table, new Remarks()));
    return new ShardedPosterior(posterior, manifest, predictor.groups(), shards);
  }

  private List<Checked> check(ShardedPosterior stored) {
    return stored.parts().map(this::checkShard).collect().stream().map(Parcel::get).toList();
  }

  private Parcel<Checked> checkShard(Part shard) {
    Tasks.begin();
    Remarks remarks = new Remarks();
    Posterior read = predictor().read(shard, remarks);
    shard.warnings().forEach(remarks::warn);
    return new Parcel<>(new Checked(remarks, read.needsAllGroups()));
  }

  private Iterator<InternalRow> predict(Meeting meeting, Consumer<Remarks> atEnd) {
    Tasks.begin();
    Predictor predictor = predictor();
    // What there is to say of the posterior was said when it was checked.
    Posterior posterior =
        predictor.read(Objects.requireNonNull(meeting.posterior()), new Remarks());
    Remarks remarks = new Remarks();
    Instalments instalments = new Instalments(meeting.rows());
    return Lazy.batches(
        () -> {
          if (!instalments.hasNext()) {
            meeting.rows().warnings().forEach(remarks::warn);
            atEnd.accept(remarks);
            return null;
          }
          List<InternalRow> rows = new ArrayList<>();
          predictor.run(
              posterior,
              instalments.next(ROWS, () -> false),
              block -> join(block, predictor.appendedSchema(), rows),
              remarks);
          return rows;
        });
  }

  private void join(Block block, Schema appended, List<InternalRow> rows) {
    @Nullable Object[] handles = block.values(appended.size());
    for (int row = 0; row < block.size(); row++) {
      byte[] bytes = (byte[]) Objects.requireNonNull(handles[row]);
      UnsafeRow input = new UnsafeRow(data.get().size());
      input.pointTo(bytes, bytes.length);
      rows.add(new JoinedRow(input, SparkTypes.row(block, row, appended)));
    }
  }
}

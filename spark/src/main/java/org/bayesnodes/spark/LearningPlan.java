package org.bayesnodes.spark;

import java.io.Serializable;
import java.util.Objects;
import org.bayesnodes.cli.Request;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.SampledRun;
import org.bayesnodes.operation.learn.SplitRun;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.table.Head;
import org.bayesnodes.spark.table.Origins;
import org.bayesnodes.spark.table.Source;
import org.jspecify.annotations.Nullable;

/** What the driver has settled about a learner's run. Each task sets up the same run from it. */
final class LearningPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  private record Tables(Schema data, @Nullable Head previous, LearnOperation.Settled settled) {}

  private final String[] words;
  private final Parcel<Tables> tables;
  private final @Nullable Origins storedOrigins;

  /** Checks the settings against the tables, and looks at their first rows. */
  LearningPlan(String[] words, Source data, @Nullable Source previous) {
    this.words = words;
    LearnOperation operation =
        operation(
            Commands.parse(words), data.schema(), previous == null ? null : previous.schema());
    Head head = previous == null ? null : Head.of(previous);
    storedOrigins = previous == null ? null : previous.origins();
    LearnOperation.Settled settled = operation.settled(data.outline(), table(head));
    tables = new Parcel<>(new Tables(data.schema(), head, settled));
  }

  private static LearnOperation operation(Request request, Schema data, @Nullable Schema previous) {
    Request.Learn learn = (Request.Learn) request.work();
    return new LearnOperation(learn.learner(), learn.settings(), data, previous);
  }

  private @Nullable Table table(@Nullable Head head) {
    return head == null ? null : head.table(Objects.requireNonNull(storedOrigins));
  }

  /** For a model that samples its rows. */
  SampledRun<Object> sampled() {
    return Objects.requireNonNull(run().sampled());
  }

  /** The host never looks into a summary, so any type will do for it. */
  @SuppressWarnings("unchecked")
  SplitRun<Object> run() {
    Table previous = table(tables.get().previous());
    Schema data = tables.get().data();
    return (SplitRun<Object>)
        operation(Commands.parse(words), data, previous == null ? null : previous.schema())
            .split(tables.get().settled(), data, previous);
  }
}

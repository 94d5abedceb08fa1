package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.eclipse.core.runtime.Platform;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.NodeProgressMonitor;
import org.knime.core.util.ThreadPool;
import org.knime.node.DefaultModel.ExecuteConsumer;

/** The threads and tables that a run takes from KNIME. */
public final class HostCheck {
  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void helpingThreadsAreKnimes() throws Exception {
    canvas.addConnected(OurNode.COUNTS, OurNode.COUNTS).run();
    for (Pipeline<Boolean> pipeline :
        List.of(new Pipeline<Boolean>(done -> {}), Pipeline.<Boolean>serial(done -> {}))) {
      CompletableFuture<ThreadPool> pool = new CompletableFuture<>();
      pipeline.submit(() -> pool.complete(ThreadPool.currentPool()));
      assertThat(pool.get(1, TimeUnit.MINUTES)).isSameAs(KNIMEConstants.GLOBAL_THREAD_POOL);
    }
  }

  @Test
  public void mostOfTheBarIsLeftWhenACurveStartsToBeFitted() throws Exception {
    Placed node = Subject.CURVES.placeOn(canvas, Sample.clean(20_000).placeOn(canvas));
    NodeProgressMonitor monitor = node.container().getProgressMonitor();
    double least = 1;
    canvas.workflow().executeAll();
    while (node.container().getNodeContainerState().isExecutionInProgress()) {
      Double progress = monitor.getProgress();
      if (progress != null && String.valueOf(monitor.getMessage()).contains("Fitting")) {
        least = Math.min(least, progress);
      }
      Thread.sleep(1);
    }
    assertThat(least).isLessThan(0.5);
  }

  @Test
  public void theNodesNeedNoSecondThread() throws Exception {
    int threads = KNIMEConstants.GLOBAL_THREAD_POOL.getMaxThreads();
    KNIMEConstants.GLOBAL_THREAD_POOL.setMaxThreads(1);
    try {
      Placed data = Sample.clean(50_000).placeOn(canvas);
      Placed node =
          Subject.RATE_PREDICTOR.placeOn(canvas, data, Subject.RATES.placeOn(canvas, data));
      canvas.workflow().executeAll();
      assertThat(canvas.workflow().waitWhileInExecution(1, TimeUnit.MINUTES)).isTrue();
      assertThat(node.rows(0)).hasSize(50_000);
    } finally {
      KNIMEConstants.GLOBAL_THREAD_POOL.setMaxThreads(threads);
    }
  }

  @Test
  public void anInterruptedRunClosesAllItsTables() throws Exception {
    Schema schema = new Schema(List.of(new Column("a", ColumnType.DOUBLE)));
    Block block = new Block(3, List.of(new double[3]));
    List<Sink> sinks = new ArrayList<>();
    Class<?> execution =
        Platform.getBundle("org.bayesnodes.plugin").loadClass("org.bayesnodes.knime.run.Execution");
    var start = execution.getMethod("sink", int.class, Schema.class, String.class);
    BiConsumer<Object, Object> step =
        (parameters, node) -> {
          try {
            while (sinks.size() < 3) {
              sinks.add((Sink) start.invoke(node, sinks.size(), schema, "Row"));
            }
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
          sinks.forEach(sink -> sink.write(block));
          Thread.currentThread().interrupt();
          throw new CancellationException();
        };
    ExecuteConsumer run =
        (ExecuteConsumer) execution.getMethod("of", BiConsumer.class).invoke(null, step);
    Placed node = canvas.add(new TableSource(new DataTableSpec(), run));

    assertThat(node.tryToRun()).isFalse();
    assertThat(node.message()).isEqualTo("Execution canceled");
    assertThat(sinks)
        .hasSize(3)
        .allSatisfy(
            sink ->
                assertThatThrownBy(() -> sink.write(block))
                    .hasMessageMatching("Cannot add row.*|.*been closed."));
  }
}

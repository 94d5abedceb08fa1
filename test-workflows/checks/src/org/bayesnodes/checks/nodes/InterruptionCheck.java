package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.base.node.meta.looper.LoopEndDynamicNodeFactory;
import org.knime.base.node.meta.looper.chunk.LoopStartChunkNodeFactory;
import org.knime.base.node.preproc.append.row.AppendedRowsNodeFactory;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeProgressMonitor;
import org.knime.core.node.context.ModifiableNodeCreationConfiguration;
import org.knime.core.node.context.ports.ExtendablePortGroup;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeID;

/** A node that is canceled, or run again and again beside others, carries nothing over. */
@RunWith(Parameterized.class)
public final class InterruptionCheck {
  private static final double PAST_THE_POSTERIOR = 0.1;

  @Rule public final Canvas canvas = new Canvas();
  @Parameter public Subject subject;

  @Parameters(name = "{0}")
  public static Subject[] subjects() {
    return Subject.values();
  }

  /** The node is canceled early in ten million rows, and must not go on to read them. */
  @Test
  public void stopsOnCancelAndThenExecutesAgain() throws Exception {
    Placed node = busy(100);
    NativeNodeContainer container = node.container();
    double atCancel = -1;
    canvas.workflow().executeAll();
    while (container.getNodeContainerState().isExecutionInProgress()) {
      double progress =
          Objects.requireNonNullElse(container.getProgressMonitor().getProgress(), 0.0);
      if (atCancel >= 0) {
        assertThat(progress - atCancel).as("progress after Cancel").isLessThan(0.1);
      } else if (progress > PAST_THE_POSTERIOR) {
        canvas.workflow().cancelExecution(container);
        atCancel =
            Objects.requireNonNullElse(container.getProgressMonitor().getProgress(), progress);
      }
      Thread.sleep(5);
    }
    assertThat(canvas.workflow().waitWhileInExecution(1, TimeUnit.MINUTES)).isTrue();
    assertThat(node.message()).isEqualTo("Execution canceled");

    Sample clean = Sample.clean(Sample.ROWS);
    subject.connect(
        node, clean.placeOn(canvas), subject.takesRows() ? null : subject.history(canvas));
    Expected.asFrom(clean, "").verify(Outcome.of(node), subject, canvas);
  }

  @Test
  public void progressNeverGoesBack() throws Exception {
    Placed node = busy(1);
    NodeProgressMonitor monitor = node.container().getProgressMonitor();
    List<Double> seen = new ArrayList<>();
    canvas.workflow().executeAll();
    while (node.container().getNodeContainerState().isExecutionInProgress()) {
      // KNIME clears the bar as the node ends, and before it saves the outputs.
      Double progress = monitor.getProgress();
      if (progress != null && progress > 0) {
        seen.add(progress);
      }
      Thread.sleep(1);
    }
    assertThat(seen).isNotEmpty().isSorted();
  }

  @Test
  public void severalInstancesLoopAtOnce() throws Exception {
    int passes = 3;
    Sample all = Sample.clean(passes * Sample.ROWS);
    List<DataCell> alone = new ArrayList<>();
    for (int pass = 0; pass < passes; pass++) {
      int wanted = pass;
      Sample chunk = all.rows(row -> row / Sample.ROWS == wanted);
      subject
          .placeOn(canvas, chunk.placeOn(canvas))
          .run()
          .rows(0)
          .forEach(row -> row.forEach(alone::add));
    }
    Placed data = all.placeOn(canvas);
    List<Placed> ends = new ArrayList<>();
    for (int loop = 0; loop < 4; loop++) {
      Placed start =
          canvas.add(new LoopStartChunkNodeFactory(), data).set("nrRowsPerChunk", Sample.ROWS);
      ends.add(
          canvas
              .add(new LoopEndDynamicNodeFactory(), subject.placeOn(canvas, start))
              .set("addIterationColumn", false));
    }
    for (Placed end : ends) {
      assertThat(end.run().rows(0).stream().flatMap(DataRow::stream)).isEqualTo(alone);
    }
  }

  /** The node on so many times 100,000 rows. One that takes no rows gets thousands of groups. */
  private Placed busy(int times) throws Exception {
    if (!subject.takesRows()) {
      int groups = Math.min(10_000, 1000 * times);
      Sample sites =
          Sample.clean(groups)
              .with("site", StringCell.TYPE, groups, row -> new StringCell("s" + row));
      return subject.placeOn(canvas, sites.placeOn(canvas));
    }
    Placed[] copies = new Placed[times];
    Arrays.fill(copies, Sample.clean(100_000).placeOn(canvas));
    return subject.placeOn(canvas, times == 1 ? copies[0] : concatenated(copies));
  }

  /** KNIME's Concatenate, which copies no rows. */
  private Placed concatenated(Placed... inputs) {
    Placed node = canvas.add(new AppendedRowsNodeFactory());
    ModifiableNodeCreationConfiguration ports =
        node.container().getNode().getCopyOfCreationConfig().orElseThrow();
    ExtendablePortGroup group =
        ports.getPortConfig().orElseThrow().getExtendablePorts().get("input");
    for (int port = 2; port < inputs.length; port++) {
      group.addPort(BufferedDataTable.TYPE);
    }
    NodeID id = node.container().getID();
    canvas.workflow().replaceNode(id, ports);
    Placed wide = new Placed((NativeNodeContainer) canvas.workflow().getNodeContainer(id));
    wide.connect(inputs);
    return wide;
  }
}

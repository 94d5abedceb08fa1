package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DoubleValue;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeMessage;
import org.knime.core.node.workflow.WorkflowManager;

/** Runs copies of the example workflows in ways that the testflow runner cannot. */
public final class SavedWorkflowsCheck {
  private static final String HEADER = "Night,Site,Failures,Hours\n";

  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void executedNodesSurviveSavingAndReloading() throws Exception {
    canvas.open("format-1");
    Map<String, Object> stored = results();
    assertThat(stored).as("outputs of the nodes saved in format 1").hasSize(9);
    canvas.workflow().getParent().resetAndConfigureNode(canvas.workflow().getID());
    assertThat(results()).isEmpty();
    assertThat(canvas.workflow().executeAllAndWaitUntilDone()).isTrue();
    Map<String, Object> fresh = results();
    canvas.saveAndReload();
    assertThat(results()).containsKeys(stored.keySet().toArray(String[]::new)).isEqualTo(fresh);
  }

  @Test
  public void curvesOfFormat2PredictWhatTheyDidAndContinueAlsoAfterAReset() throws Exception {
    canvas.open("format-2");
    assertThat(canvas.workflow().executeAllAndWaitUntilDone()).isTrue();
    for (int saved : List.of(6, 8)) {
      for (String column : List.of("Prediction", "Lower", "Upper", "Curve Upper")) {
        assertThat(numbers(saved + 3, column))
            .isNotEmpty()
            .containsExactly(numbers(saved, column), within(1e-9));
      }
    }
    assertThat(List.of(numbers(10, "Rows")[0], numbers(12, "Rows")[0])).containsOnly(548.0);
    canvas.workflow().getParent().resetAndConfigureNode(canvas.workflow().getID());
    assertThat(canvas.workflow().executeAllAndWaitUntilDone()).isTrue();
    assertThat(List.of(numbers(10, "Rows")[0], numbers(12, "Rows")[0])).containsOnly(548.0);
  }

  private double[] numbers(int node, String column) {
    WorkflowManager workflow = canvas.workflow();
    return new Placed(
            (NativeNodeContainer) workflow.getNodeContainer(workflow.getID().createChild(node)))
        .column(0, column).stream()
            .mapToDouble(cell -> ((DoubleValue) cell).getDoubleValue())
            .toArray();
  }

  @Test
  public void theNightlyJobNeverDamagesItsHistory() throws Exception {
    canvas.open("nightly-job");
    Path data = canvas.getRoot().toPath().resolve("data");
    Path history = data.resolve("posterior.table");
    String second = HEADER + "2026-03-02,North,5,8\n";
    assertThat(night(data, HEADER)).as("an empty first night").isEmpty();
    assertThat(night(data, HEADER + "2026-03-01,North,4,8\n")).isEmpty();
    assertThat(night(data, HEADER)).as("an empty night").isEmpty();
    assertThat(night(data, second)).isEmpty();
    assertThat(Files.readAllLines(data.resolve("out/scores.csv")).get(1))
        .as("the row and its prediction, which is 8 × (0.5 + 4) / 8")
        .startsWith("\"2026-03-02\",\"North\",5,8,4.5,");

    refused(data, second, "already");
    refused(data, HEADER + "2026-03-03,North,-1,8\n", "'Failures'");
    refused(data, HEADER + "2026-03-03,North,many,8\n", "CSV Reader");
    String third = HEADER + "2026-03-03,North,6,8\n";
    byte[] whole = Files.readAllBytes(history);
    for (int length : List.of(whole.length / 2, 0)) {
      Files.write(history, Arrays.copyOf(whole, length));
      refused(data, third, "Table Reader");
    }
    Files.delete(history);
    refused(data, third, "Table Reader");

    Files.copy(data.resolve("out/posterior-before.table"), history);
    assertThat(night(data, second)).as("the lost night, fed again").isEmpty();
    assertThat(night(data, third)).isEmpty();
  }

  /** KNIME's batch executor refuses a workflow from a version newer than itself. */
  @Test
  public void everyExampleIsStampedWithTheOldestKnime() throws IOException {
    File folder = new File(System.getProperty("project.root"), "test-workflows/workflows");
    assertThat(FileUtils.listFiles(folder, new String[] {"knime"}, true))
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(file)
                    .content()
                    .contains("\"created_by\" type=\"xstring\" value=\"5.8.0\""));
  }

  private void refused(Path data, String counts, String cause) throws IOException {
    Files.writeString(data.resolve("tonight.csv"), counts);
    Map<File, Long> before = checksums(data);
    assertThat(night(data, counts)).contains(cause);
    assertThat(checksums(data)).isEqualTo(before);
  }

  /** Runs the job, and gives its nodes' messages if it fails. */
  private String night(Path data, String counts) throws IOException {
    Files.writeString(data.resolve("tonight.csv"), counts);
    WorkflowManager workflow = canvas.workflow();
    workflow.getParent().resetAndConfigureNode(workflow.getID());
    return workflow.executeAllAndWaitUntilDone()
        ? ""
        : workflow.getNodeMessages(NodeMessage.Type.ERROR, NodeMessage.Type.WARNING).toString();
  }

  private static Map<File, Long> checksums(Path folder) throws IOException {
    Map<File, Long> checksums = new LinkedHashMap<>();
    for (File file : FileUtils.listFiles(folder.toFile(), null, true)) {
      checksums.put(file, FileUtils.checksumCRC32(file));
    }
    return checksums;
  }

  /** The tables and pictures of our executed nodes, by node and port. */
  private Map<String, Object> results() {
    Map<String, Object> results = new LinkedHashMap<>();
    for (NodeContainer container : canvas.workflow().getNodeContainers()) {
      Placed node = new Placed((NativeNodeContainer) container);
      if (container.getNodeContainerState().isExecuted()
          && node.container()
              .getNode()
              .getFactory()
              .getClass()
              .getName()
              .startsWith("org.bayesnodes")) {
        for (int port = 0; port < container.getNrOutPorts() - 1; port++) {
          results.put(container.getID().getIndex() + "/" + port, node.content(port));
        }
      }
    }
    return results;
  }
}

package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.rules.TemporaryFolder;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.collection.CollectionCellFactory;
import org.knime.core.data.collection.ListCell;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowLoadHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowPersistor.WorkflowLoadResult;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;

/** An empty workflow for each test. */
public final class Canvas extends TemporaryFolder {
  private WorkflowManager workflow;

  @Override
  protected void before() throws IOException {
    create();
    workflow =
        WorkflowManager.ROOT.createAndAddProject(
            "check",
            new WorkflowCreationHelper(
                WorkflowContextV2.forTemporaryWorkflow(getRoot().toPath(), null)));
  }

  @Override
  protected void after() {
    WorkflowManager.ROOT.removeProject(workflow.getID());
    delete();
  }

  WorkflowManager workflow() {
    return workflow;
  }

  /** Replaces the workflow with a copy of one in test-workflows/workflows. */
  void open(String name) throws Exception {
    WorkflowManager.ROOT.removeProject(workflow.getID());
    FileUtils.copyDirectory(
        new File(System.getProperty("project.root"), "test-workflows/workflows/" + name),
        getRoot());
    load();
  }

  /** Saves the workflow with its data, and gives its folder. */
  Path save() throws Exception {
    workflow.save(getRoot(), new ExecutionMonitor(), true);
    return getRoot().toPath();
  }

  void saveAndReload() throws Exception {
    save();
    WorkflowManager.ROOT.removeProject(workflow.getID());
    load();
  }

  private void load() throws Exception {
    WorkflowLoadResult result =
        WorkflowManager.loadProject(
            getRoot(),
            new ExecutionMonitor(),
            new WorkflowLoadHelper(
                WorkflowContextV2.forTemporaryWorkflow(getRoot().toPath(), null)));
    workflow = result.getWorkflowManager();
    assertThat(result.hasErrors()).as(result.toString()).isFalse();
  }

  /** Adds a node, and connects the first output of each of {@code inputs} to its next port. */
  public Placed add(NodeFactory<?> factory, Placed... inputs) {
    NodeID id = workflow.createAndAddNode(factory);
    Placed node = new Placed((NativeNodeContainer) workflow.getNodeContainer(id));
    node.connect(inputs);
    return node;
  }

  public Placed add(OurNode node, Placed... inputs) throws ReflectiveOperationException {
    return add(node.factory(), inputs);
  }

  /** A node with its usual inputs, behind a learner of this kind if it takes a posterior. */
  Placed addConnected(OurNode node, OurNode learner) throws Exception {
    Placed data = sample();
    return switch (node) {
      case COUNTS, SHARES, REGRESSION, RATE_REGRESSION, LOGISTIC_REGRESSION -> add(node, data);
      case GRID, PREDICTOR, TOTALS, INVERSE, CHECK -> add(node, add(learner, data), data);
      case COMPARE -> add(node, add(learner, data).set("groupColumns", new String[] {"site"}));
    };
  }

  /** Twelve rows with a column of each kind that the dialogs tell apart. */
  Placed sample() {
    DataTableSpec spec =
        new DataTableSpec(
            new String[] {"site", "day", "open", "tags", "claims", "x", "y"},
            new DataType[] {
              StringCell.TYPE,
              LocalDateCellFactory.TYPE,
              BooleanCell.TYPE,
              ListCell.getCollectionType(IntCell.TYPE),
              IntCell.TYPE,
              DoubleCell.TYPE,
              DoubleCell.TYPE
            });
    return add(
        new TableSource(
            spec,
            12,
            row ->
                new DataCell[] {
                  new StringCell(row % 2 == 0 ? "north" : "south"),
                  LocalDateCellFactory.create(LocalDate.of(2025, 3, 1 + row)),
                  row % 3 == 0 ? BooleanCell.TRUE : BooleanCell.FALSE,
                  CollectionCellFactory.createListCell(List.of(new IntCell(row))),
                  new IntCell(row % 4),
                  new DoubleCell(1 + row / 2.0),
                  new DoubleCell(2 + row + Math.sin(5 * row))
                }));
  }
}

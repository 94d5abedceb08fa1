package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.image.png.PNGImageValue;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.VariableType;
import org.knime.core.node.workflow.VariableTypeRegistry;

/** A node in a workflow. Ports count from 0, without the flow variable port. */
public record Placed(NativeNodeContainer container) {
  /** Connects the first output of each input to the next port. Null leaves a port as it is. */
  public void connect(Placed... inputs) {
    for (int port = 0; port < inputs.length; port++) {
      if (inputs[port] != null) {
        container
            .getParent()
            .addConnection(inputs[port].container.getID(), 1, container.getID(), port + 1);
      }
    }
  }

  /** The settings as a saved workflow holds them. */
  NodeSettings storedSettings() throws InvalidSettingsException {
    return container.getNodeSettings().getNodeSettings("model");
  }

  /** The settings that the node would run with. */
  NodeSettings modelSettings() {
    NodeSettings model = new NodeSettings("model");
    NodeContext.pushContext(container);
    try {
      container.getNode().saveModelSettingsTo(model);
    } finally {
      NodeContext.removeLastContext();
    }
    return model;
  }

  void load(NodeSettings model) throws InvalidSettingsException {
    NodeSettings all = container.getNodeSettings();
    all.addNodeSettings(model);
    container.getParent().loadNodeSettings(container.getID(), all);
  }

  /** Sets the setting at a path such as "picture/draw", through a flow variable. */
  public Placed set(String path, Object value) throws InvalidSettingsException {
    String name = container.getID().getIndex() + path;
    container.getParent().addWorkflowVariables(true, variable(name, value));
    NodeSettings all = container.getNodeSettings();
    NodeSettings entry = all;
    for (String key : ("variables/tree/" + path).split("/", -1)) {
      if (!entry.containsKey(key)) {
        entry.addNodeSettings(key);
      }
      entry = entry.getNodeSettings(key);
    }
    entry.addString("used_variable", name);
    entry.addString("exposed_variable", null);
    all.getNodeSettings("variables").addString("version", "V_2019_09_13");
    container.getParent().loadNodeSettings(container.getID(), all);
    return this;
  }

  /** Executes the node, and tells whether that succeeded. */
  public boolean tryToRun() {
    container.getParent().executeAllAndWaitUntilDone();
    return container.getNodeContainerState().isExecuted();
  }

  public Placed run() {
    assertThat(tryToRun()).as(message()).isTrue();
    return this;
  }

  public String message() {
    return container.getNodeMessage().getMessage();
  }

  public DataTableSpec spec(int port) {
    return (DataTableSpec) container.getOutPort(port + 1).getPortObjectSpec();
  }

  public PortObject output(int port) {
    return container.getOutPort(port + 1).getPortObject();
  }

  /** A table's values or a PNG picture's bytes, for comparisons. */
  Object content(int port) {
    if (output(port) instanceof ImagePortObject picture) {
      return ByteBuffer.wrap(
          ((PNGImageValue) picture.toDataCell()).getImageContent().getByteArray());
    }
    return output(port) instanceof BufferedDataTable ? Sample.of(this, port).values() : "inactive";
  }

  List<DataRow> rows(int port) {
    List<DataRow> rows = new ArrayList<>();
    try (CloseableRowIterator iterator = ((BufferedDataTable) output(port)).iterator()) {
      iterator.forEachRemaining(rows::add);
    }
    return rows;
  }

  public List<DataCell> column(int port, String name) {
    int index = spec(port).findColumnIndex(name);
    return rows(port).stream().map(row -> row.getCell(index)).toList();
  }

  @SuppressWarnings("unchecked")
  private static FlowVariable variable(String name, Object value) {
    for (VariableType<?> type : VariableTypeRegistry.getInstance().getAllTypes()) {
      if (type.getSimpleType() == value.getClass()) {
        return new FlowVariable(name, (VariableType<Object>) type, value);
      }
    }
    throw new IllegalArgumentException("No flow variable holds a " + value.getClass());
  }
}

package org.bayesnodes.bench.knime;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.bayesnodes.bench.Clock;
import org.eclipse.core.runtime.Platform;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.NodeMessage;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;

/** A workflow to which nodes are added one at a time. Ports count from 1, as KNIME's do. */
final class Workflow implements AutoCloseable {
  private final WorkflowManager manager;

  Workflow(Path folder) {
    manager =
        WorkflowManager.ROOT.createAndAddProject(
            "benchmark",
            new WorkflowCreationHelper(WorkflowContextV2.forTemporaryWorkflow(folder, null)));
  }

  /** Changes a node's model settings. */
  interface Setup {
    void apply(NodeSettings model) throws InvalidSettingsException;
  }

  /** A factory whose package its bundle does not export. */
  static NodeFactory<?> factory(String bundle, String name) throws ReflectiveOperationException {
    return (NodeFactory<?>)
        Platform.getBundle(bundle).loadClass(name).getConstructor().newInstance();
  }

  /** Adds a node, with the first output of each of {@code inputs} at its next port. */
  Placed add(NodeFactory<?> factory, List<Placed> inputs) {
    NodeID id = manager.createAndAddNode(factory);
    for (int port = 0; port < inputs.size(); port++) {
      manager.addConnection(inputs.get(port).id, 1, id, port + 1);
    }
    return new Placed(id);
  }

  void clear() {
    List.copyOf(manager.getNodeContainers()).forEach(node -> manager.removeNode(node.getID()));
  }

  @Override
  public void close() {
    WorkflowManager.ROOT.removeProject(manager.getID());
  }

  /** A node in this workflow. */
  final class Placed implements AutoCloseable {
    private final NodeID id;

    private Placed(NodeID id) {
      this.id = id;
    }

    /** Changes the settings; {@code onDisk} is the memory policy "Write tables to disc". */
    Placed set(boolean onDisk, Setup setup) throws InvalidSettingsException {
      NodeSettings settings = new NodeSettings("node");
      manager.saveNodeSettings(id, settings);
      NodeSettings model = new NodeSettings("model");
      NodeContext.pushContext(container());
      try {
        container().getNode().saveModelSettingsTo(model);
      } finally {
        NodeContext.removeLastContext();
      }
      setup.apply(model);
      settings.addNodeSettings(model);
      if (onDisk) {
        settings
            .getNodeSettings("internal_node_subsettings")
            .addString("memory_policy", "CacheOnDisc");
      }
      manager.loadNodeSettings(id, settings);
      return this;
    }

    Placed execute() throws InterruptedException {
      manager.executeUpToHere(id);
      manager.waitWhileInExecution(0, TimeUnit.SECONDS);
      NodeMessage message = container().getNodeMessage();
      if (!container().getNodeContainerState().isExecuted()) {
        throw new IllegalStateException(container().getName() + ": " + message);
      }
      if (message.getMessageType() != NodeMessage.Type.RESET) {
        System.err.println(container().getName() + ": " + message);
      }
      return this;
    }

    /** The time from the command to execute until the node has finished. */
    double time(Clock clock) throws Exception {
      return clock.median(this::reset, this::execute);
    }

    /** Each such time, without a warm-up. */
    List<Double> times(Clock clock) throws Exception {
      return clock.times(this::reset, this::execute);
    }

    void reset() {
      manager.resetAndConfigureNode(id);
    }

    BufferedDataTable table(int port) {
      return (BufferedDataTable) container().getOutPort(port).getPortObject();
    }

    /** The outputs that are tables. */
    List<BufferedDataTable> tables() {
      return IntStream.range(1, container().getNrOutPorts())
          .filter(port -> container().getOutPort(port).getPortObject() instanceof BufferedDataTable)
          .mapToObj(this::table)
          .toList();
    }

    private NativeNodeContainer container() {
      return (NativeNodeContainer) manager.getNodeContainer(id);
    }

    @Override
    public void close() {
      manager.removeNode(id);
    }
  }
}

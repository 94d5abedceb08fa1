package org.bayesnodes.knime.run;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Threads;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.knime.table.AppendedColumns;
import org.bayesnodes.knime.table.InputTable;
import org.bayesnodes.knime.table.OutputTable;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.NodeLogger;
import org.knime.node.DefaultModel.ExecuteConsumer;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;
import org.knime.node.parameters.NodeParameters;

/** One run of a node, in core's terms. */
public final class Execution implements Inputs {
  static {
    Threads.takeFrom(Execution::inKnimesPool);
  }

  private final ExecuteInput input;
  private final ExecuteOutput output;
  private final ExecutionContext context;
  private final NodeMonitor monitor;

  /** The new tables, by port. */
  private final Map<Integer, OutputTable> written = new TreeMap<>();

  private Execution(ExecuteInput input, ExecuteOutput output) {
    this.input = input;
    this.output = output;
    this.context = input.getExecutionContext();
    this.monitor = new NodeMonitor(context);
  }

  /** The step as KNIME calls it. A refusal by core shows on the node as its error. */
  public static <P extends NodeParameters> ExecuteConsumer of(BiConsumer<P, Execution> step) {
    return (input, output) -> {
      Execution execution = new Execution(input, output);
      try {
        step.accept(input.getParameters(), execution);
        execution.publish();
      } catch (InputException refusal) {
        throw new KNIMEException(Messages.of(refusal));
      } catch (CancellationException canceled) {
        throw new CanceledExecutionException();
      } finally {
        execution.closeTables();
      }
    };
  }

  public Monitor monitor() {
    return monitor;
  }

  /** Keeps most of the progress bar for the step of this name. */
  void expectSlowStep(String name) {
    monitor.expectSlowStep(name);
  }

  @Override
  public @Nullable Schema optionalSchema(int port) {
    Table table = optionalTable(port);
    return table == null ? null : table.schema();
  }

  @Override
  public PosteriorLayout posterior(int port) {
    return PosteriorLayout.read(table(port));
  }

  public Table table(int port) {
    return new InputTable(input.getInTable(port));
  }

  /** The table at an optional port, or null where it is not connected. */
  public @Nullable Table optionalTable(int port) {
    return input.getInTable(port) == null ? null : table(port);
  }

  /**
   * Starts the table of an output port.
   *
   * @param rowName starts each RowID, and is no other table's. KNIME links selections by RowID to
   *     the first input, so "Row" would select unrelated rows there.
   */
  public Sink sink(int port, Schema schema, String rowName) {
    OutputTable table = new OutputTable(schema, rowName, context);
    written.put(port, table);
    return table;
  }

  /** Starts columns that go beside those of {@code inputPort}, which are not copied. */
  public Sink appendingSink(int port, int inputPort, Schema columns) {
    return new AppendedColumns(
        input.getInTable(inputPort), columns, context, table -> output.setOutData(port, table));
  }

  /** Draws the figure. The port is inactive without settings, or where drawing fails. */
  public void picture(int port, Supplier<Figure> figure, Optional<PictureSettings> settings) {
    output.setOutData(port, PicturePort.content(figure, settings, monitor));
  }

  private void publish() {
    written.forEach(
        (port, table) -> {
          monitor.progress("Storing the results", Double.NaN);
          output.setOutData(port, table.finish());
        });
    monitor.warning().ifPresent(output::setWarningMessage);
  }

  /**
   * Closes every table of a run that has failed, so that KNIME can delete its files. Cancel
   * interrupts the thread, and a container cannot close on an interrupted one.
   */
  private void closeTables() {
    boolean interrupted = false;
    for (OutputTable table : written.values()) {
      interrupted |= Thread.interrupted();
      try {
        table.close();
      } catch (RuntimeException e) {
        // The user needs to see why the run failed, not what followed from that.
        NodeLogger.getLogger(Execution.class).debug("An unfinished table did not close.", e);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** The user's limit on KNIME's threads then holds for ours too. */
  @SuppressWarnings("FutureReturnValueIgnored") // Core's pipelines collect what their work throws.
  private static void inKnimesPool(Runnable work) {
    KNIMEConstants.GLOBAL_THREAD_POOL.enqueue(work);
  }
}

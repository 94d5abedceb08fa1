package org.bayesnodes.knime.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.bayesnodes.knime.table.InputTable;
import org.bayesnodes.knime.table.OutputTable;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.plot.PictureSettings;
import org.bayesnodes.posterior.PosteriorLayout;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.KNIMEException;
import org.knime.node.DefaultModel.ExecuteConsumer;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;
import org.knime.node.parameters.NodeParameters;

/** One run of a node, in core's terms. */
public final class Execution implements Inputs {
  private final ExecuteInput input;
  private final ExecuteOutput output;
  private final ExecutionContext context;
  private final NodeMonitor monitor;
  private final List<Written> written = new ArrayList<>();

  /** An output table, and the input table whose columns come before it, if any. */
  private record Written(int port, OutputTable table, @Nullable BufferedDataTable left) {}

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
        throw new KNIMEException(refusal.getMessage());
      } catch (CancellationException canceled) {
        throw new CanceledExecutionException();
      } finally {
        execution.written.forEach(each -> each.table().close());
      }
    };
  }

  public Monitor monitor() {
    return monitor;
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

  /** Starts the table of an output port. */
  public Sink sink(int port, Schema schema) {
    return start(port, schema, null);
  }

  /** Starts columns that go beside those of {@code inputPort}, which are not copied. */
  public Sink appendingSink(int port, int inputPort, Schema columns) {
    return start(port, columns, input.getInTable(inputPort));
  }

  /** Draws the figure. The port is inactive without settings, or where drawing fails. */
  public void picture(int port, Supplier<Figure> figure, Optional<PictureSettings> settings) {
    output.setOutData(port, PicturePort.content(figure, settings, monitor));
  }

  private Sink start(int port, Schema schema, @Nullable BufferedDataTable left) {
    OutputTable table = new OutputTable(schema, context);
    written.add(new Written(port, table, left));
    return table;
  }

  private void publish() throws CanceledExecutionException {
    for (Written each : written) {
      monitor.progress("Storing the results", Double.NaN);
      BufferedDataTable table = each.table().finish();
      BufferedDataTable left = each.left();
      output.setOutData(
          each.port(), left == null ? table : context.createJoinedTable(left, table, context));
    }
    monitor.warning().ifPresent(output::setWarningMessage);
  }
}

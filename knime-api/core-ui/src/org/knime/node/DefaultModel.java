package org.knime.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.parameters.NodeParameters;

public abstract class DefaultModel {
  private DefaultModel() {}

  public interface RequireModelParameters {
    RequireConfigureOrRearrangeColumns parametersClass(Class<? extends NodeParameters> type);
  }

  public interface RequireConfigureOrRearrangeColumns {
    RequireExecute configure(ConfigureOrRearrangerConsumer<ConfigureInput, ConfigureOutput> step);
  }

  public interface RequireExecute {
    DefaultModel execute(ExecuteConsumer step);
  }

  public interface ConfigureOrRearrangerConsumer<I, O> {
    void accept(I input, O output) throws InvalidSettingsException;
  }

  public interface ConfigureInput {
    @SuppressWarnings("TypeParameterUnusedInFormals")
    <S extends NodeParameters> S getParameters();

    DataTableSpec getInTableSpec(int port);
  }

  public interface ConfigureOutput {
    <S extends PortObjectSpec> void setOutSpec(int port, S spec);
  }

  public interface ExecuteConsumer {
    void accept(ExecuteInput input, ExecuteOutput output)
        throws CanceledExecutionException, KNIMEException;
  }

  public interface ExecuteInput {
    @SuppressWarnings("TypeParameterUnusedInFormals")
    <S extends NodeParameters> S getParameters();

    ExecutionContext getExecutionContext();

    BufferedDataTable getInTable(int port);
  }

  public interface ExecuteOutput {
    <D extends PortObject> void setOutData(int port, D data);

    void setWarningMessage(String message);
  }
}

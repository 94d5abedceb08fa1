package org.bayesnodes.knime.run;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.inactive.InactiveBranchPortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultModel.ConfigureOrRearrangerConsumer;
import org.knime.node.DefaultModel.ConfigureOutput;
import org.knime.node.parameters.NodeParameters;

/** A node's configure step, in core's terms. */
public final class Configuration implements Inputs {
  private final ConfigureInput input;
  private final ConfigureOutput output;

  private Configuration(ConfigureInput input, ConfigureOutput output) {
    this.input = input;
    this.output = output;
  }

  /** The step as KNIME calls it. A refusal by core shows on the node as a settings error. */
  public static <P extends NodeParameters>
      ConfigureOrRearrangerConsumer<ConfigureInput, ConfigureOutput> of(
          BiConsumer<P, Configuration> step) {
    return (input, output) -> {
      try {
        step.accept(input.getParameters(), new Configuration(input, output));
      } catch (InputException refusal) {
        throw new InvalidSettingsException(Messages.of(refusal));
      }
    };
  }

  @Override
  public @Nullable Schema optionalSchema(int port) {
    DataTableSpec spec = input.getInTableSpec(port);
    return spec == null ? null : Specs.toSchema(spec);
  }

  @Override
  public PosteriorLayout posterior(int port) {
    return PosteriorLayout.expect(schema(port));
  }

  /** Announces a table. */
  public void table(int port, Schema schema) {
    output.setOutSpec(port, Specs.toSpec(schema));
  }

  /** Announces the table of {@code inputPort} with more columns. */
  public void appended(int port, int inputPort, Schema columns) {
    output.setOutSpec(
        port, new DataTableSpec(input.getInTableSpec(inputPort), Specs.toSpec(columns)));
  }

  /** Announces a picture or, without settings, an inactive port. */
  public void picture(int port, Optional<PictureSettings> settings) {
    output.setOutSpec(
        port,
        settings.isPresent()
            ? PicturePort.spec(settings.get())
            : InactiveBranchPortObjectSpec.INSTANCE);
  }
}

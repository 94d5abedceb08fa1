package org.bayesnodes.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;
import org.knime.core.data.TableBackendRegistry;

/** KNIME falls back to its default backend, with only a log line, if it lacks the one asked for. */
public final class BackendCheck {
  @Test
  public void theRequestedBackendAppliesToEveryWorkflow() {
    TableBackendRegistry registry = TableBackendRegistry.getInstance();
    assertThat(registry.getDefaultBackendForNewWorkflows().getClass().getName())
        .isEqualTo(System.getProperty("knime.tablebackend"));
    assertThat(registry.isForceDefaultBackendOnOldWorkflows()).isTrue();
  }
}

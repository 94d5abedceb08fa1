package org.bayesnodes.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.node.workflow.BatchExecutor;

/** Runs each .knwf file as the batch application does, without a start of KNIME for each. */
@RunWith(Parameterized.class)
public final class ExportedWorkflowsCheck {
  @Parameter public File export;

  @Parameters(name = "{0}")
  public static File[] exports() {
    File[] exports =
        new File(System.getProperty("project.root"), "test-workflows/target/examples").listFiles();
    assertThat(exports).isNotEmpty();
    return exports;
  }

  @Test
  public void loadsAndRuns() {
    assertThat(BatchExecutor.mainRun("-workflowFile=" + export, "-nosave", "-failonloaderror"))
        .isEqualTo(BatchExecutor.EXIT_SUCCESS);
  }
}

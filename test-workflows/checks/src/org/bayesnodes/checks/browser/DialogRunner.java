package org.bayesnodes.checks.browser;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.junit.internal.TextListener;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Result;
import org.junit.runner.manipulation.Filter;
import org.knime.core.internal.CorePlugin;

/** Runs the scenarios whose names contain the regular expression in the property "dialogs". */
public final class DialogRunner implements IApplication {
  private static final Class<?>[] SCENARIOS = {
    LearnerScenarios.class,
    PosteriorScenarios.class,
    MistakeScenarios.class,
    JobScenarios.class,
    SeriesScenarios.class
  };

  @Override
  public Object start(IApplicationContext context) throws IOException {
    CorePlugin.getInstance();
    context.applicationRunning();
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent()) {
      System.out.println("dialogs: SKIPPED, because " + obstacle.get());
      return EXIT_OK;
    }
    try (Browser browser = new Browser()) {
      Scenario.browser = browser;
      JUnitCore junit = new JUnitCore();
      junit.addListener(new TextListener(System.out));
      Result result = junit.run(Request.classes(SCENARIOS).filterWith(new ByName()));
      long failed =
          result.getFailures().stream().map(failure -> failure.getDescription()).distinct().count();
      System.out.printf("dialogs: %d passed, %d failed%n", result.getRunCount() - failed, failed);
    }
    return EXIT_OK;
  }

  @Override
  public void stop() {}

  private static Optional<String> obstacle() {
    if (Platform.getBundle("org.knime.core.ui").getEntry("js-src/dist/NodeDialog.js") == null) {
      return Optional.of("this KNIME has no front end for dialogs");
    }
    return Browser.missingProgram().map(program -> program + " is not on PATH");
  }

  private static final class ByName extends Filter {
    private final String pattern = System.getProperty("dialogs", "");

    @Override
    public boolean shouldRun(Description description) {
      return description.isSuite() || description.getDisplayName().matches(".*(" + pattern + ").*");
    }

    @Override
    public String describe() {
      return pattern;
    }
  }
}

package org.bayesnodes.checks;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.junit.internal.TextListener;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.knime.core.internal.CorePlugin;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Runs this bundle's classes named {@code *Check} whose names contain the regular expression in the
 * property {@code checks}. They use JUnit 4, which KNIME's testing framework always brings.
 */
public final class CheckRunner implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws ClassNotFoundException {
    CorePlugin.getInstance();
    context.applicationRunning();
    List<Class<?>> checks = new ArrayList<>();
    for (String file :
        FrameworkUtil.getBundle(getClass())
            .adapt(BundleWiring.class)
            .listResources(
                "/",
                "*Check.class",
                BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE)) {
      String name = file.replace(".class", "").replace('/', '.');
      if (name.matches(".*(" + System.getProperty("checks", "") + ").*")) {
        checks.add(Class.forName(name));
      }
    }
    JUnitCore junit = new JUnitCore();
    junit.addListener(new TextListener(System.out));
    Result result = junit.run(checks.toArray(Class<?>[]::new));
    return result.wasSuccessful() && result.getRunCount() > 0 ? EXIT_OK : Integer.valueOf(1);
  }

  @Override
  public void stop() {}
}

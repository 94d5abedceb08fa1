package org.bayesnodes.checks.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.rules.TestWatcher;
import org.junit.runner.Description;

/**
 * A scenario's pictures, for people to look at: each dialog as it was applied, and as it failed.
 */
public final class Album extends TestWatcher {
  private final Browser browser;
  private String scenario;
  private int pictures;

  Album(Browser browser) {
    this.browser = browser;
  }

  void addDialog() {
    add("dialog", browser.screenshot());
  }

  void add(String name, byte[] png) {
    Path folder = Path.of(System.getProperty("dialogs.pictures"));
    try {
      Files.write(folder.resolve("%s-%d-%s.png".formatted(scenario, ++pictures, name)), png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void starting(Description description) {
    scenario = description.getMethodName();
  }

  @Override
  protected void failed(Throwable failure, Description description) {
    add("failed", browser.screenshot());
  }
}

package org.bayesnodes.checks.browser;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.checks.nodes.Placed;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.TimeoutException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.os.ExecutableFinder;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.FluentWait;

/** One headless Chromium, which shows one node's dialog at a time. */
final class Browser implements AutoCloseable {
  private static final String CHROMIUM = "chromium";
  private static final String DRIVER = "chromedriver";
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final DialogServer server = new DialogServer();
  private final ChromeDriverService service =
      new ChromeDriverService.Builder().usingDriverExecutable(new File(onPath(DRIVER))).build();
  private final RemoteWebDriver driver;

  Browser() throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath(CHROMIUM))
            .addArguments(
                "--headless",
                "--window-size=600,3200",
                "--lang=en-US",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    // Chromium refuses to start its sandbox as root.
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    service.start();
    driver = new RemoteWebDriver(service.getUrl(), options, /* enableTracing= */ false);
    driver.get(server.window());
  }

  /** A program that is needed and not installed. */
  static Optional<String> missingProgram() {
    return Stream.of(CHROMIUM, DRIVER).filter(program -> onPath(program) == null).findFirst();
  }

  /** Closes the dialog that is open, and opens this node's. */
  void show(Placed node) {
    driver.executeScript("return mount(arguments[0])", server.serve(node));
  }

  /** The value of an expression in the page, once the dialog has come to rest. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> T read(String expression) {
    return (T) driver.executeScript("return settle().then(() => " + expression + ")");
  }

  /** Repeats a step until its assertions hold, since the front end loads its parts on demand. */
  <T> T await(Supplier<T> step) {
    try {
      return new FluentWait<>(step)
          .withTimeout(PATIENCE)
          .pollingEvery(Duration.ofMillis(20))
          .ignoring(AssertionError.class)
          .until(Supplier::get);
    } catch (TimeoutException e) {
      throw e.getCause() instanceof AssertionError failure ? failure : new AssertionError(e);
    }
  }

  void doubleClick(WebElement element) {
    new Actions(driver).doubleClick(element).perform();
  }

  void pressApply() {
    driver.findElement(By.id("apply")).click();
  }

  /** A PNG of the dialog. */
  byte[] screenshot() {
    return driver.findElement(By.id("dialog")).getScreenshotAs(OutputType.BYTES);
  }

  @Override
  public void close() throws IOException {
    try (server;
        service) {
      driver.quit();
      // Closing the service alone leaves the driver running after KNIME has ended.
      new URL(service.getUrl(), "/shutdown").openStream().close();
    }
  }

  private static String onPath(String program) {
    return new ExecutableFinder().find(program);
  }
}

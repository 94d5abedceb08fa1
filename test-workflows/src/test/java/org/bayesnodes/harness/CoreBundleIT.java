package org.bayesnodes.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.eclipse.osgi.launch.Equinox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** A library left out of the bundle, or a missing import, shows only in an OSGi framework. */
class CoreBundleIT {
  @TempDir Path scratch;

  @Test
  void runsBothModelsAndDrawsThemInEquinox() throws Exception {
    Equinox equinox =
        new Equinox(
            Map.of(
                Constants.FRAMEWORK_STORAGE,
                scratch.resolve("storage").toString(),
                // Nothing may come from this test's own class path.
                "osgi.compatibility.bootdelegation",
                "false"));
    equinox.start();
    try (FileSystem site = FileSystems.newFileSystem(UpdateSiteIT.SITE)) {
      BundleContext context = equinox.getBundleContext();
      context.installBundle("core", Files.newInputStream(UpdateSiteIT.bundle(site, "core")));
      Bundle probe = context.installBundle("reference:" + Path.of("target/test-classes").toUri());
      Supplier<?> run =
          (Supplier<?>) probe.loadClass(CoreProbe.class.getName()).getConstructor().newInstance();
      Map<?, ?> results = (Map<?, ?>) run.get();

      // Gamma(15, 2) and the counts 2, 3, 0, 4, 1 give Gamma(25, 7).
      assertThat((Double) results.get("rate")).isCloseTo(25.0 / 7, within(1e-14));
      // The least-squares line through those counts at x = 0 to 4 is 2.2 - 0.1 x.
      assertThat((Double) results.get("intercept")).isCloseTo(2.2, within(1e-13));
      for (String picture : List.of("rate picture", "curve picture")) {
        assertThat(ImageIO.read(new ByteArrayInputStream((byte[]) results.get(picture))).getWidth())
            .isEqualTo(800);
      }
    } finally {
      equinox.stop();
      equinox.waitForStop(0);
    }
  }
}

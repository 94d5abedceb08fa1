package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeFalse;
import static org.junit.Assume.assumeTrue;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import org.eclipse.core.runtime.Platform;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.image.ImageContent;
import org.knime.core.data.image.ImageValue;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortUtil;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.inactive.InactiveBranchPortObject;

/** The Plot port. This also runs in a KNIME without SVG, where the property says so. */
public final class PictureCheck {
  private static final boolean WITHOUT_SVG = Boolean.getBoolean("without.svg");
  private static final int PLOT = 2;

  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void svgIsAnnouncedPaintedAndSaved() throws Exception {
    assumeFalse(WITHOUT_SVG);
    Placed node = heatMap().set("picture/format", "SVG").set("picture/title", "R&D <1>");
    PortObjectSpec announced = node.container().getOutPort(PLOT + 1).getPortObjectSpec();
    assertThat(node.run().message()).isEmpty();
    assertThat(node.output(PLOT).getSpec()).isEqualTo(announced);
    File saved = canvas.newFile();
    PortUtil.writeObjectToFile(node.output(PLOT), saved, new ExecutionMonitor());
    ImageContent image = image(PortUtil.readObjectFromFile(saved, new ExecutionMonitor()));
    assertThat(text(image)).contains(">R&amp;D &lt;1&gt;</text>", "data:image/png;base64,");

    // KNIME's own renderer must show the embedded heat map, whose corner is viridis's violet.
    BufferedImage painted = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
    image.paint(painted.createGraphics(), 800, 600);
    assertThat(new Color(painted.getRGB(120, 110))).isEqualTo(new Color(0x440154));
  }

  @Test
  public void groupsCanKeepTheTablesOrder() throws Exception {
    assumeFalse(WITHOUT_SVG);
    // The names are drawn from the bottom up, and the south has the higher rate.
    assertThat(ranking("VALUE")).containsSubsequence(">north<", ">south<").contains("Overall rate");
    assertThat(ranking("TABLE")).containsSubsequence(">south<", ">north<");
  }

  @Test
  public void withoutItsBundleSvgGivesPngAndAWarning() throws Exception {
    assumeTrue(WITHOUT_SVG);
    assertThat(Platform.getBundle("org.knime.ext.svg")).isNull();
    Placed node = heatMap().run();
    assertThat(node.message()).isEmpty();
    assertThat(image(node.output(PLOT))).isInstanceOf(PNGImageContent.class);
    node = heatMap().set("picture/format", "SVG").run();
    assertThat(node.message()).contains("KNIME SVG Support");
    assertThat(image(node.output(PLOT))).isInstanceOf(PNGImageContent.class);
  }

  @Test
  public void runningOutOfMemoryWhileKnimeDecodesKeepsTheTables() throws Exception {
    Placed node = heatMap();
    ImageReaderSpi png = ImageIO.getImageReadersByFormatName("png").next().getOriginatingProvider();
    ImageReaderSpi failing = new OutOfMemory();
    IIORegistry registry = IIORegistry.getDefaultInstance();
    registry.registerServiceProvider(failing);
    registry.setOrdering(ImageReaderSpi.class, failing, png);
    try {
      node.run();
    } finally {
      registry.deregisterServiceProvider(failing);
    }
    assertThat(node.message()).contains("tables are complete", "Lower the picture's size");
    assertThat(node.output(PLOT)).isSameAs(InactiveBranchPortObject.INSTANCE);
    assertThat(node.rows(1)).hasSize(100);
  }

  private String ranking(String order) throws Exception {
    Placed node = canvas.add(OurNode.COUNTS, canvas.sample()).set("groupColumns", "site");
    return text(
        image(node.set("picture/format", "SVG").set("picture/order", order).run().output(1)));
  }

  private Placed heatMap() throws Exception {
    return canvas.addConnected(OurNode.GRID, OurNode.REGRESSION);
  }

  private static ImageContent image(PortObject port) {
    return ((ImageValue) ((ImagePortObject) port).toDataCell()).getImageContent();
  }

  private static String text(ImageContent image) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    image.save(file);
    return file.toString(StandardCharsets.UTF_8);
  }

  /** Fails as Java's own decoder does on a full heap, which a test cannot bring about on time. */
  private static final class OutOfMemory extends ImageReaderSpi {
    OutOfMemory() {
      inputTypes = new Class<?>[] {ImageInputStream.class};
      names = new String[] {"failing"};
    }

    @Override
    public boolean canDecodeInput(Object source) {
      return true;
    }

    @Override
    public ImageReader createReaderInstance(Object extension) {
      throw new OutOfMemoryError("Java heap space");
    }

    @Override
    public String getDescription(Locale locale) {
      return "Runs out of memory";
    }
  }
}

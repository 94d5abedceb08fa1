package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.bayesnodes.checks.nodes.Canvas;
import org.bayesnodes.checks.nodes.OurNode;
import org.bayesnodes.checks.nodes.Placed;
import org.bayesnodes.checks.nodes.Sample;
import org.junit.Rule;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.image.ImageValue;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.port.image.ImagePortObject;

/** What every scenario has: an empty workflow, and the browser that the runner started. */
public abstract class Scenario {
  static Browser browser;

  @Rule public final Canvas canvas = new Canvas();
  @Rule public final Album album = new Album(browser);

  Placed table(Sample sample) {
    return sample.placeOn(canvas);
  }

  /** A learner of the rates by region and vehicle. */
  Placed rates(Placed claims) throws Exception {
    return canvas
        .add(OurNode.COUNTS, claims)
        .set("countColumn", "claims")
        .set("exposureColumn", "policy years")
        .set("groupColumns", new String[] {"region", "vehicle"});
  }

  /** A learner of the standards' signal from their dose, by least squares. */
  Placed line() throws Exception {
    return canvas
        .add(OurNode.REGRESSION, table(Tables.standards()))
        .set("targetColumn", "signal")
        .set("predictorColumns", new String[] {"dose"})
        .set("shape", "POLYNOMIAL")
        .set("prior", "FLAT");
  }

  /** A learner of the sales from all other columns. */
  Placed salesModel() throws Exception {
    return canvas
        .add(OurNode.REGRESSION, table(Tables.sales(0, Tables.SALES_DAYS)))
        .set("targetColumn", "sales")
        .set("predictorColumns", new String[] {"store", "temperature", "date"});
  }

  /** Executes the inputs, adds a node behind them, and opens its dialog. */
  Form open(OurNode node, Placed... inputs) throws ReflectiveOperationException {
    Arrays.stream(inputs).forEach(Placed::run);
    return open(canvas.add(node, inputs));
  }

  Form open(Placed node) {
    return new Form(browser, album, node);
  }

  static List<String> texts(Placed node, int port, String column) {
    return node.column(port, column).stream().map(Object::toString).toList();
  }

  static double[] numbers(Placed node, int port, String column) {
    return node.column(port, column).stream()
        .mapToDouble(cell -> ((DoubleValue) cell).getDoubleValue())
        .toArray();
  }

  /** The PNG at the node's last port, which must not be blank. It goes into the album. */
  BufferedImage picture(Placed node) throws IOException {
    ImagePortObject port = (ImagePortObject) node.output(node.container().getNrOutPorts() - 2);
    byte[] png =
        ((PNGImageContent) ((ImageValue) port.toDataCell()).getImageContent()).getByteArray();
    album.add("plot", png);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(Arrays.stream(pixels).distinct().count()).as("colours").isGreaterThan(2);
    return image;
  }
}

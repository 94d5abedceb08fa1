package org.bayesnodes.knime.run;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureFormat;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;
import org.knime.base.data.xml.SvgCell;
import org.knime.base.data.xml.SvgImageContent;
import org.knime.core.data.DataType;
import org.knime.core.data.image.ImageContent;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.image.ImagePortObjectSpec;
import org.knime.core.node.port.inactive.InactiveBranchPortObject;

/** What goes out on an image port. It is PNG where KNIME lacks its optional bundle for SVG. */
final class PicturePort {
  private static final boolean HAS_SVG =
      PicturePort.class.getResource("/org/knime/base/data/xml/SvgCell.class") != null;

  private PicturePort() {}

  static ImagePortObjectSpec spec(PictureSettings settings) {
    return new ImagePortObjectSpec(givesSvg(settings) ? Svg.type() : PNGImageContent.TYPE);
  }

  /** The picture. The port is inactive without settings, or where drawing or decoding fails. */
  static PortObject content(
      Supplier<Figure> figure, Optional<PictureSettings> settings, Monitor monitor) {
    return settings
        .<PortObject>flatMap(wanted -> draw(figure, wanted, monitor))
        .orElse(InactiveBranchPortObject.INSTANCE);
  }

  private static Optional<ImagePortObject> draw(
      Supplier<Figure> figure, PictureSettings settings, Monitor monitor) {
    if (settings.format() == PictureFormat.SVG && !HAS_SVG) {
      monitor.warn(
          "The picture is a PNG image, because this KNIME cannot hold an SVG image."
              + " Install the extension KNIME SVG Support.");
    }
    Optional<ImageContent> image =
        givesSvg(settings)
            ? Pictures.draw(figure, settings, monitor, Svg::decode)
            : Pictures.draw(figure, settings.as(PictureFormat.PNG), monitor, PNGImageContent::new);
    return image.map(content -> new ImagePortObject(content, spec(settings)));
  }

  private static boolean givesSvg(PictureSettings settings) {
    return settings.format() == PictureFormat.SVG && HAS_SVG;
  }

  /** The only class that names the optional bundle's types, so the others load without it. */
  private static final class Svg {
    static DataType type() {
      return SvgCell.TYPE;
    }

    static ImageContent decode(byte[] file) throws IOException {
      return new SvgImageContent(new ByteArrayInputStream(file));
    }
  }
}

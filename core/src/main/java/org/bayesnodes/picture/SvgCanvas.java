package org.bayesnodes.picture;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DefaultErrorHandler;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.DefaultStyleHandler;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Draws an SVG file, in which text stays text and each heat map is one embedded PNG image. */
final class SvgCanvas implements Canvas {
  private final Page page;
  private final CancelCheck cancel;
  private final Context context;
  private final SVGGraphics2D graphics;

  /** The width of each text in the font that it was placed with, in the order of drawing. */
  private final List<Double> textWidths = new ArrayList<>();

  SvgCanvas(Page page, CancelCheck cancel) throws IOException {
    this.page = page;
    this.cancel = cancel;
    try {
      context = new Context(cancel);
    } catch (ParserConfigurationException e) {
      throw new IOException(e);
    }
    graphics =
        new SVGGraphics2D(context, false) {
          @Override
          public void drawString(String text, float x, float y) {
            textWidths.add(Lettering.width(text, getFont()));
            super.drawString(text, x, y);
          }
        };
  }

  @Override
  public Graphics2D graphics() {
    return graphics;
  }

  @Override
  public void heatMap(Rectangle2D area, HeatMap map, ColourScale colours) {
    Rectangle units = area.getBounds();
    Rectangle pixels = new Rectangle(page.pixels(units.width), page.pixels(units.height));
    BufferedImage image =
        new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_RGB);
    map.paint(image.createGraphics(), pixels, colours, cancel);
    graphics.drawImage(image, units.x, units.y, units.width, units.height, null);
  }

  @Override
  public byte[] finish() throws IOException {
    Element root = graphics.getRoot();
    root.setAttribute("width", context.doubleString(page.width() * page.zoom()));
    root.setAttribute("height", context.doubleString(page.height() * page.zoom()));
    root.setAttribute(
        "viewBox",
        "0 0 " + context.doubleString(page.width()) + " " + context.doubleString(page.height()));
    root.setAttribute("shape-rendering", "geometricPrecision");
    // A reader's font may be wider than ours, and labels must neither overlap nor be cut off.
    NodeList texts = root.getElementsByTagName("text");
    for (int i = 0; i < textWidths.size(); i++) {
      Element text = (Element) texts.item(i);
      text.setAttribute("textLength", context.doubleString(textWidths.get(i)));
      text.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(root), new StreamResult(bytes));
    } catch (TransformerException e) {
      throw new IOException(e);
    }
    return bytes.toByteArray();
  }

  /** Batik's usual settings, except that threads share no number format, which is not safe. */
  private static final class Context extends SVGGeneratorContext {
    Context(CancelCheck cancel) throws ParserConfigurationException {
      super(DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().newDocument());
      decimalFormat = new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT));
      setIDGenerator(new SVGIDGenerator());
      setExtensionHandler(new DefaultExtensionHandler());
      setStyleHandler(new DefaultStyleHandler());
      setErrorHandler(new DefaultErrorHandler());
      setImageHandler(
          new ImageHandlerBase64Encoder() {
            @Override
            public void encodeImage(RenderedImage image, OutputStream output) {
              try {
                output.write(PngCanvas.encode(image, cancel));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            }
          });
    }
  }
}

package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgTest {
  private static Element svg(Figure figure, double density, String title) throws Exception {
    PictureSettings settings =
        new PictureSettings(
            800, 600, density, title, Palette.VIRIDIS, false, GroupOrder.VALUE, PictureFormat.SVG);
    Drawn.Host host = new Drawn.Host();
    var file = Pictures.draw(() -> figure, settings, host);
    assertThat(file).as("%s", host.warnings()).isPresent();
    assertThat(file.orElseThrow().length).isLessThan(2_000_000);
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(file.orElseThrow()))
        .getDocumentElement();
  }

  private static List<Element> all(Element root, String name) {
    NodeList found = root.getElementsByTagNameNS("http://www.w3.org/2000/svg", name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  private static BufferedImage decode(Element image) throws Exception {
    String link = image.getAttributeNS("http://www.w3.org/1999/xlink", "href");
    assertThat(link).startsWith("data:image/png;base64,");
    return ImageIO.read(
        new ByteArrayInputStream(
            Base64.getMimeDecoder().decode(link.substring(link.indexOf(',')))));
  }

  @Test
  void everyPictureKeepsItsTextAsTextAndHasOneImageForEachHeatMap() throws Exception {
    for (Map.Entry<String, Figure> example : Examples.all().entrySet()) {
      Element root = svg(example.getValue(), 0.5, "");
      Chart chart = Drawn.chart(example.getValue());
      assertThat(all(root, "text"))
          .allMatch(text -> text.hasAttribute("textLength"))
          .hasSizeGreaterThan(chart.legend().size());
      assertThat(all(root, "image"))
          .as(example.getKey())
          .hasSize(chart.colourBar() == null ? 0 : chart.panels().size() + 1);
    }
    assertThat(all(svg(Examples.all().get("densities-levels"), 1, ""), "text"))
        .extracting(Element::getTextContent)
        .contains(
            "Predictive density of sales",
            "sales",
            "Relative density",
            "Region 3",
            "−1",
            "Observations");
  }

  @Test
  void heatMapHasThePixelsOfThePngAndDensitySharpensOnlyThose() throws Exception {
    Figure figure = Examples.all().get("density-skewed");
    Drawn png = Drawn.of(figure, Drawn.NO_LINES);
    Rectangle map = png.heatMap();
    Element image = all(svg(figure, 1, ""), "image").get(1);
    assertThat(image.getAttribute("x") + " " + image.getAttribute("y"))
        .isEqualTo(map.x + " " + map.y);
    assertThat(decode(image).getRGB(0, 0, map.width, map.height, null, 0, map.width))
        .isEqualTo(png.image().getRGB(map.x, map.y, map.width, map.height, null, 0, map.width));
    Element sharp = svg(figure, 2, "");
    assertThat(sharp.getAttribute("width")).isEqualTo("800");
    assertThat(decode(all(sharp, "image").get(1)).getWidth()).isEqualTo(2 * map.width);
  }

  @Test
  void anyTitleStaysText() throws Exception {
    Element root = svg(Examples.all().get("bars"), 1, "<b>R&D</b> \"東京\" 𠮷\0\uFFFF\uD800end");
    assertThat(all(root, "text").get(0).getTextContent()).isEqualTo("<b>R&D</b> \"東京\" 𠮷 end");
  }
}

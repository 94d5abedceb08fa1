package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.extension.NodeFactoryProvider;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.workflow.NodeContainer;
import org.w3c.dom.Node;

/** What holds for each node, and for each of its settings. */
@RunWith(Parameterized.class)
public final class EveryNodeCheck {
  /** Where these are absent they load as older versions behaved, which MigrationCheck holds. */
  private static final List<String> MIGRATED =
      List.of(
          "shape",
          "seasons",
          "curve/keepRows",
          "flagOutside",
          "detailed",
          "regression/namePredictor");

  @Rule public final Canvas canvas = new Canvas();

  @Parameter(0)
  public OurNode node;

  @Parameter(1)
  public OurNode learner;

  private Placed placed;

  @Parameters(name = "{0} of {1}")
  public static List<Object[]> nodes() {
    List<Object[]> nodes = new ArrayList<>();
    for (OurNode learner : List.of(OurNode.COUNTS, OurNode.SHARES, OurNode.REGRESSION)) {
      for (OurNode node :
          List.of(
              learner,
              OurNode.GRID,
              OurNode.PREDICTOR,
              OurNode.TOTALS,
              OurNode.CHECK,
              learner == OurNode.REGRESSION ? OurNode.INVERSE : OurNode.COMPARE)) {
        nodes.add(new Object[] {node, learner});
      }
    }
    for (OurNode learner : List.of(OurNode.RATE_REGRESSION, OurNode.LOGISTIC_REGRESSION)) {
      for (OurNode node :
          List.of(learner, OurNode.GRID, OurNode.PREDICTOR, OurNode.TOTALS, OurNode.CHECK)) {
        nodes.add(new Object[] {node, learner});
      }
    }
    assertThat(nodes).extracting(pair -> pair[0]).contains((Object[]) OurNode.values());
    return nodes;
  }

  @Before
  public void connect() throws Exception {
    placed = canvas.addConnected(node, learner);
  }

  @Test
  public void isInTheRepositoryWithAnIconAndKeywords() throws Exception {
    NodeFactory<?> factory =
        NodeFactoryProvider.getInstance().getNodeFactory(node.factoryClass).orElseThrow();
    assertThat(factory.getIcon().getPath()).endsWith("/icons/" + node.page.replace(".md", ".png"));
    assertThat(factory.getKeywords()).contains("Bayes");
  }

  @Test
  public void runsUnopenedAndGivesTheOutputsThatItAnnounced() {
    List<PortObjectSpec> announced = new ArrayList<>();
    for (int port = 1; port < placed.container().getNrOutPorts(); port++) {
      announced.add(placed.container().getOutPort(port).getPortObjectSpec());
    }
    placed.run();
    for (int port = 0; port < announced.size(); port++) {
      if (placed.output(port) instanceof BufferedDataTable table) {
        assertThat(table.size()).isPositive();
        if (node == OurNode.GRID && table.getSpec().containsName("day")) {
          assertThat(announced.get(port)).as("before the type of its dates is known").isNull();
        } else {
          assertThat(table.getSpec().equalStructure((DataTableSpec) announced.get(port))).isTrue();
        }
      } else {
        assertThat(placed.output(port)).as(placed.message()).isInstanceOf(ImagePortObject.class);
        assertThat(placed.output(port).getSpec()).isEqualTo(announced.get(port));
      }
    }
  }

  /** KNIME passes a selection on by RowID, through all the nodes back to the first input. */
  @Test
  public void newRowsShareNoRowIdWithAnyOtherTable() {
    placed.run();
    List<String> keys = new ArrayList<>(List.of("Row0"));
    for (NodeContainer each : canvas.workflow().getNodeContainers()) {
      for (int port = 1; port < each.getNrOutPorts(); port++) {
        if (each.getOutPort(port).getPortObject() instanceof BufferedDataTable table) {
          table.forEach(row -> keys.add(row.getKey().getString()));
        }
      }
    }
    keys.removeIf(key -> key.startsWith("key")); // The sample's own rows, which a node may pass on.
    assertThat(keys).hasSizeGreaterThan(1).doesNotHaveDuplicates();
  }

  @Test
  public void showsANewcomerAtMostTenSettings() throws Exception {
    assertThat(new Dialog(placed).shown()).hasSizeBetween(1, 10);
    assertThat(new Dialog(canvas.add(node)).shown()).as("unconnected").hasSizeBetween(1, 10);
  }

  @Test
  public void explainsEverySettingInItsDescriptionAndPage() throws Exception {
    Dialog dialog = new Dialog(placed);
    String description = description();
    String pages = page(node.page) + page("shared-settings.md");
    List<String> stored = paths(placed.modelSettings());
    stored.remove("shapeDecides_Internals");
    assertThat(settings(dialog)).containsExactlyInAnyOrderElementsOf(stored);
    for (String path : dialog.controls()) {
      JsonNode schema = dialog.schema(path);
      String explanation = schema.get("description").asText().replaceAll("<[^>]*>", "");
      assertThat(explanation).as(path).isNotBlank();
      assertThat(description).containsIgnoringWhitespaces(explanation.substring(0, 20));
      assertThat(pages).contains("`" + setting(path) + "`");
      if (setting(path).equals(path)) {
        schema.findValues("const").forEach(word -> assertThat(pages).contains("`" + word.asText()));
      }
    }
  }

  @Test
  public void explainsEveryOutputColumnInItsDescriptionAndPage() throws Exception {
    switch (node) {
      case COUNTS, SHARES -> placed.set("timeColumn", "day").set("useThreshold", true);
      case REGRESSION, RATE_REGRESSION, LOGISTIC_REGRESSION -> placed.set("timeColumn", "day");
      case PREDICTOR, TOTALS ->
          placed
              .set(
                  "observedColumn",
                  learner == OurNode.SHARES || learner == OurNode.LOGISTIC_REGRESSION
                      ? "open"
                      : "claims")
              .set("useQuantile", true);
      case GRID, COMPARE, INVERSE, CHECK -> {}
    }
    DataTableSpec input = canvas.sample().spec(0);
    placed.run();
    int tables =
        List.of(
                    OurNode.GRID,
                    OurNode.REGRESSION,
                    OurNode.RATE_REGRESSION,
                    OurNode.LOGISTIC_REGRESSION)
                .contains(node)
            ? 2
            : 1;
    for (int port = 0; port < tables; port++) {
      for (String column : placed.spec(port).getColumnNames()) {
        if (!input.containsName(column)) {
          String name = column.replaceFirst("^Cov .*", "Cov");
          assertThat(description()).contains(name);
          assertThat(page(node.page)).contains("`" + name);
        }
      }
    }
  }

  @Test
  public void everySettingFollowsAFlowVariable() throws Exception {
    Dialog dialog = new Dialog(placed);
    NodeSettings before = placed.modelSettings();
    for (String path : settings(dialog)) {
      placed.set(path, anotherValue(dialog, path));
    }
    NodeSettings changed = placed.modelSettings();
    for (String path : settings(dialog)) {
      Object value = anotherValue(dialog, path);
      assertThat(stored(changed, path))
          .as(path)
          .isNotEqualTo(stored(before, path))
          .contains(value instanceof String[] names ? names[0] : value.toString());
    }
  }

  /** A field that is absent from stored settings is one that a later version has added. */
  @Test
  public void anAbsentSettingLoadsWithItsDefaultAndTheOthersStay() throws Exception {
    Placed fresh = canvas.add(node);
    NodeSettings defaults = fresh.modelSettings();
    Dialog dialog = new Dialog(fresh);
    List<String> paths = new ArrayList<>(settings(dialog));
    for (String path : dialog.controls()) {
      dialog.set(path, anotherValue(dialog, path));
    }
    paths.removeAll(MIGRATED);
    dialog.apply();
    NodeSettings changed = fresh.modelSettings();
    for (String absent : paths) {
      assertThat(stored(changed, absent)).isNotEqualTo(stored(defaults, absent));
      fresh.load(without(changed, absent));
      NodeSettings loaded = fresh.modelSettings();
      for (String path : paths) {
        assertThat(stored(loaded, path))
            .isEqualTo(stored(path.equals(absent) ? defaults : changed, path));
      }
    }
    fresh.load(new NodeSettings("model"));
    for (String path : paths) {
      assertThat(stored(fresh.modelSettings(), path)).as(path).isEqualTo(stored(defaults, path));
    }
  }

  private String description() {
    return text(placed.container().getNode().getFactory().getXMLDescription());
  }

  private static String text(Node xml) {
    StringBuilder text = new StringBuilder(xml.getNodeValue() == null ? "" : xml.getNodeValue());
    for (Node child = xml.getFirstChild(); child != null; child = child.getNextSibling()) {
      text.append(text(child));
    }
    return text.toString();
  }

  private static String page(String name) throws Exception {
    return Files.readString(Path.of(System.getProperty("project.root"), "docs/nodes", name));
  }

  /** All the controls of the seasons are stored as one setting. */
  private static String setting(String control) {
    return control.startsWith("seasons/") ? "seasons" : control;
  }

  private static List<String> settings(Dialog dialog) {
    return dialog.controls().stream().map(EveryNodeCheck::setting).distinct().toList();
  }

  /** A number is text in the dialog, and a whole number suits every setting that stores one. */
  private static Object anotherValue(Dialog dialog, String path) {
    String text = dialog.value(path).asText();
    if (path.equals("seasons")) {
      return "week";
    }
    return text.matches("[0-9.]+") ? (int) Double.parseDouble(text) + 2 : dialog.anotherValue(path);
  }

  /** The paths of all stored values. KNIME stores an array as a group with a size. */
  private static List<String> paths(NodeSettings settings) throws InvalidSettingsException {
    List<String> paths = new ArrayList<>();
    for (String key : settings.keySet()) {
      if (settings.getEntry(key) instanceof NodeSettings group
          && !group.containsKey("array-size")) {
        paths(group).forEach(path -> paths.add(key + "/" + path));
      } else {
        paths.add(key);
      }
    }
    return paths;
  }

  private static String stored(NodeSettings settings, String path) throws InvalidSettingsException {
    String[] keys = path.split("/", 2);
    if (keys.length == 2) {
      return stored(settings.getNodeSettings(keys[0]), keys[1]);
    }
    return settings.getEntry(path) instanceof NodeSettings
        ? List.of(settings.getStringArray(path)).toString()
        : settings.getEntry(path).toStringValue();
  }

  private static NodeSettings without(NodeSettings settings, String path)
      throws InvalidSettingsException {
    String[] keys = path.split("/", 2);
    NodeSettings all = new NodeSettings(settings.getKey());
    settings.copyTo(all);
    NodeSettings rest = new NodeSettings(settings.getKey());
    for (String key : settings.keySet()) {
      if (!key.equals(keys[0])) {
        rest.addEntry(all.getEntry(key));
      } else if (keys.length == 2) {
        rest.addNodeSettings(without(all.getNodeSettings(key), keys[1]));
      }
    }
    return rest;
  }
}

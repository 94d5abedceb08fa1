package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.dialog.NodeDialogManager;

/** The form that KNIME sends to its front end when a node's dialog opens. */
final class Dialog {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final NodeWrapper node;
  private final JsonNode form;

  Dialog(Placed placed) throws IOException {
    node = NodeWrapper.of(placed.container());
    String reply =
        NodeDialogManager.getInstance().getDataServiceManager().callInitialDataService(node);
    form = JSON.readTree(reply).path("result");
    assertThat(form.has("ui_schema")).as(reply).isTrue();
    items(form.path("initialUpdates"))
        .filter(update -> !update.has("providedOptionName"))
        .forEach(update -> set(path(update), update.at("/values/0/value")));
  }

  JsonNode value(String path) {
    return form.at("/data/model/" + path);
  }

  Dialog set(String path, Object value) {
    JsonPointer pointer = JsonPointer.compile("/data/model/" + path);
    ((ObjectNode) form.at(pointer.head()))
        .set(pointer.last().getMatchingProperty(), JSON.valueToTree(value));
    return this;
  }

  /** Presses OK. */
  void apply() throws IOException {
    ObjectNode request = JSON.createObjectNode();
    request.set("data", form.get("data"));
    request.set("flowVariableSettings", form.get("flowVariableSettings"));
    String reply =
        NodeDialogManager.getInstance()
            .getDataServiceManager()
            .callApplyDataService(node, request.toString());
    assertThat(JSON.readTree(reply).path("isApplied").asBoolean()).as(reply).isTrue();
  }

  /** The stored values that a list offers. */
  List<String> choices(String path) {
    return items(form.path("initialUpdates"))
        .filter(update -> update.has("providedOptionName") && path(update).equals(path))
        .flatMap(update -> items(update.at("/values/0/value")))
        .map(choice -> choice.get("id").asText())
        .toList();
  }

  /** The title, description and type of a setting. */
  JsonNode schema(String path) {
    return form.at("/schema/properties/model/properties/" + path.replace("/", "/properties/"));
  }

  /** Every control, shown or not. */
  List<String> controls() {
    return allControls(form.get("ui_schema")).toList();
  }

  /** The controls in view at the present values, in order. */
  List<String> shown() {
    return shown(form.get("ui_schema"), false).toList();
  }

  /** The controls that "Show advanced settings" adds. */
  List<String> advanced() {
    return shown(form.get("ui_schema"), true).filter(path -> !shown().contains(path)).toList();
  }

  private static Stream<String> allControls(JsonNode element) {
    return element.has("scope")
        ? Stream.of(path(element))
        : items(element.get("elements")).flatMap(Dialog::allControls);
  }

  private Stream<String> shown(JsonNode element, boolean advanced) {
    JsonNode rule = element.get("rule");
    if ((rule != null && holds(rule.get("condition")) != rule.get("effect").asText().equals("SHOW"))
        || (!advanced && element.at("/options/isAdvanced").asBoolean())) {
      return Stream.empty();
    }
    return element.has("scope")
        ? Stream.of(path(element))
        : items(element.get("elements")).flatMap(child -> shown(child, advanced));
  }

  private boolean holds(JsonNode condition) {
    return switch (condition.path("type").asText()) {
      case "AND" -> items(condition.get("conditions")).allMatch(this::holds);
      case "OR" -> items(condition.get("conditions")).anyMatch(this::holds);
      default -> fits(value(path(condition)), condition.get("schema"));
    };
  }

  private static boolean fits(JsonNode value, JsonNode schema) {
    if (schema.has("const")) {
      return schema.get("const").equals(value);
    } else if (schema.has("not")) {
      return !fits(value, schema.get("not"));
    } else if (schema.has("oneOf")) {
      return items(schema.get("oneOf")).anyMatch(option -> fits(value, option));
    }
    assertThat(schema).as("a rule of an unknown form").isEmpty();
    return true;
  }

  private static String path(JsonNode scoped) {
    return scoped.path("scope").asText().replace("/properties", "").replace("#/model/", "");
  }

  private static Stream<JsonNode> items(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }
}

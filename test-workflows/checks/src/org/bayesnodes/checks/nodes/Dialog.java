package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.core.webui.node.dialog.defaultdialog.dataservice.Trigger;
import org.knime.core.webui.node.dialog.defaultdialog.dataservice.impl.DefaultNodeDialogDataServiceImpl;
import org.knime.core.webui.node.dialog.defaultdialog.util.updates.IndexedValue;
import org.knime.node.parameters.NodeParameters;

/** The form that KNIME sends to its front end when a node's dialog opens. */
final class Dialog {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final NodeWrapper node;
  private final JsonNode form;
  private final Map<String, List<String>> choices = new HashMap<>();

  Dialog(Placed placed) throws IOException {
    node = NodeWrapper.of(placed.container());
    String reply =
        NodeDialogManager.getInstance().getDataServiceManager().callInitialDataService(node);
    form = JSON.readTree(reply).path("result");
    assertThat(form.has("ui_schema")).as(reply).isTrue();
    form.path("initialUpdates").forEach(this::update);
    for (JsonNode update : form.path("globalUpdates")) {
      if (update.path("triggerInitially").asBoolean()) {
        compute(update).forEach(this::update);
      }
    }
  }

  /**
   * Asks KNIME for the values that follow from a trigger, as the front end does. This goes around
   * its JSON-RPC server, which needs a servlet bundle that a minimal KNIME lacks.
   */
  private JsonNode compute(JsonNode update) throws IOException {
    Map<String, List<IndexedValue<String>>> values = new HashMap<>();
    for (JsonNode scope : update.get("dependencies")) {
      Object value = JSON.convertValue(value(path(scope.asText())), Object.class);
      values.put(scope.asText(), List.of(new IndexedValue<>(List.of(), value)));
    }
    Trigger trigger = new Trigger.IdTrigger(update.at("/trigger/id").asText());
    DefaultNodeDialogDataServiceImpl service =
        new DefaultNodeDialogDataServiceImpl(Map.of(SettingsType.MODEL, parameters()));
    NodeContext.pushContext(node.get());
    try {
      String reply =
          InitialDataService.builder(
                  () -> {
                    try {
                      return service.update2(null, trigger, values);
                    } catch (InterruptedException | ExecutionException e) {
                      throw new IllegalStateException(e);
                    }
                  })
              .build()
              .getInitialData();
      JsonNode result = JSON.readTree(reply).path("result");
      assertThat(result.path("state").asText()).as(reply).isEqualTo("SUCCESS");
      return result.get("result");
    } finally {
      NodeContext.removeLastContext();
    }
  }

  /** XNodeFactory has the settings XParameters. */
  private Class<? extends NodeParameters> parameters() {
    Class<?> factory = ((NativeNodeContainer) node.get()).getNode().getFactory().getClass();
    try {
      return factory
          .getClassLoader()
          .loadClass(factory.getName().replace("NodeFactory", "Parameters"))
          .asSubclass(NodeParameters.class);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private void update(JsonNode update) {
    JsonNode value = update.at("/values/0/value");
    if (update.has("providedOptionName")) {
      choices.put(path(update), items(value).map(choice -> choice.path("id").asText()).toList());
    } else {
      set(path(update), value);
    }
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

  /** A value that the control does not have. For a number or a column, it is nonsense. */
  Object anotherValue(String path) {
    JsonNode value = value(path);
    return switch (schema(path).path("type").asText()) {
      case "boolean" -> !value.asBoolean();
      case "string" -> "another";
      case "array" -> new String[] {"another"};
      default ->
          schema(path).findValuesAsText("const").stream()
              .filter(word -> !word.equals(value.asText()))
              .findFirst()
              .orElseThrow();
    };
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
    return choices.getOrDefault(path, List.of());
  }

  /** The title, description and type of a setting. */
  JsonNode schema(String path) {
    return form.at("/schema/properties/model/properties/" + path.replace("/", "/properties/"));
  }

  /** The widget that draws a control, such as "twinList". */
  String format(String path) {
    return form.get("ui_schema").findParents("scope").stream()
        .filter(element -> path(element).equals(path) && element.has("type"))
        .map(element -> element.at("/options/format").asText())
        .findFirst()
        .orElseThrow();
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
    return path(scoped.path("scope").asText());
  }

  private static String path(String scope) {
    return scope.replace("/properties", "").replace("#/model/", "");
  }

  private static Stream<JsonNode> items(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }
}

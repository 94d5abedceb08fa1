package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.OurNode.COUNTS;
import static org.bayesnodes.checks.nodes.OurNode.GRID;
import static org.bayesnodes.checks.nodes.OurNode.PREDICTOR;
import static org.bayesnodes.checks.nodes.OurNode.REGRESSION;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.node.extension.NodeFactoryProvider;

/** What each dialog proposes, offers and shows. */
public final class DialogCheck {
  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void aChosenColumnIsNeverReplaced() throws Exception {
    Placed node = canvas.add(REGRESSION, canvas.sample());
    new Dialog(node).set("targetColumn", "gone").set("predictorColumns", List.of("claims")).apply();
    Dialog reopened = new Dialog(node);
    assertThat(reopened.value("targetColumn").asText()).isEqualTo("gone");
    assertThat(reopened.value("predictorColumns")).hasToString("[\"claims\"]");
    assertThat(node.tryToRun()).isFalse();
    assertThat(node.message()).contains("'gone' is not in the table");
  }

  @Test
  public void aRegressionWithoutPredictorsStaysSoAndGivesTheMeans() throws Exception {
    Placed node = canvas.add(REGRESSION, canvas.sample());
    new Dialog(node)
        .set("predictorColumns", List.of())
        .set("groupColumns", List.of("site"))
        .apply();
    assertThat(new Dialog(node).value("predictorColumns")).hasToString("[]");
    assertThat(canvas.add(OurNode.COMPARE, node).set("against", "AVERAGE").run().rows(0))
        .hasSize(2);
    assertThat(new Dialog(canvas.add(OurNode.GRID, node)).shown()).contains("regression/useYRange");
    assertThat(canvas.add(OurNode.GRID, node).run().rows(1)).hasSize(2);
  }

  @Test
  public void columnListsOfferOnlyUsableTypes() throws Exception {
    List<String> numbers = List.of("open", "claims", "x", "y");
    List<String> optional = List.of("<none>", "open", "claims", "x", "y");
    Dialog counts = open(COUNTS, COUNTS);
    assertThat(counts.choices("countColumn")).isEqualTo(optional);
    assertThat(counts.choices("exposureColumn")).isEqualTo(optional);
    assertThat(counts.choices("groupColumns"))
        .containsExactly("site", "day", "open", "claims", "x", "y");
    assertThat(counts.choices("timeColumn"))
        .containsExactly("<none>", "site", "day", "claims", "x", "y");
    Dialog regression = open(REGRESSION, REGRESSION);
    assertThat(regression.choices("targetColumn")).isEqualTo(numbers);
    assertThat(regression.choices("predictorColumns"))
        .containsExactly("site", "day", "open", "claims", "x", "y");
    assertThat(regression.choices("weightColumn")).isEqualTo(optional);
    Dialog predictor = open(PREDICTOR, COUNTS);
    for (String setting : List.of("exposureColumn", "weightColumn", "observedColumn")) {
      assertThat(predictor.choices(setting)).isEqualTo(optional);
    }
    Dialog grid = open(GRID, COUNTS);
    assertThat(grid.choices("counts/countColumn")).startsWith("<automatic>").containsAll(numbers);
    assertThat(grid.choices("counts/exposureColumn")).isEqualTo(optional);
  }

  @Test
  public void gammaPoissonUpdateShowsWhatApplies() throws Exception {
    Dialog dialog = open(COUNTS, COUNTS);
    assertThat(String.join(" ", dialog.shown()))
        .isEqualTo(
            "countColumn exposureColumn groupColumns prior timeColumn onRepeat useHalfLife fillDays level useThreshold");
    assertThat(dialog.advanced())
        .containsExactly(
            "acceptTimeJumps",
            "dispersion",
            "picture/draw",
            "picture/title",
            "picture/format",
            "picture/width",
            "picture/height",
            "picture/density",
            "picture/order",
            "onMissing");
    assertThat(revealed(dialog, "prior", "LEARNED")).isEmpty();
    assertThat(revealed(dialog, "prior", "RANGE")).containsExactly("priorLower", "priorUpper");
    assertThat(revealed(dialog, "prior", "SHAPE_RATE")).containsExactly("priorShape", "priorRate");
    assertThat(revealed(dialog, "prior", "MEAN_SD")).containsExactly("priorMean", "priorSd");
    assertThat(revealed(dialog, "prior", "SHAPE_SCALE"))
        .containsExactly("priorShape", "priorScale");
    assertThat(revealed(dialog, "timeColumn", "day")).isEmpty();
    assertThat(revealed(dialog, "useHalfLife", true)).containsExactly("halfLife");
    assertThat(revealed(dialog, "useThreshold", true)).containsExactly("threshold");
    assertThat(dialog.set("picture/draw", false).advanced())
        .containsExactly("acceptTimeJumps", "dispersion", "picture/draw", "onMissing");
  }

  @Test
  public void betaBinomialUpdateShowsWhatApplies() throws Exception {
    Dialog dialog = open(OurNode.SHARES, OurNode.SHARES);
    assertThat(dialog.value("successesColumn").asText()).isEqualTo("open");
    assertThat(dialog.choices("successesColumn"))
        .containsExactly("site", "open", "claims", "x", "y");
    assertThat(dialog.shown()).startsWith("successesColumn", "trialsColumn", "successValue");
    assertThat(dialog.set("trialsColumn", "claims").shown()).doesNotContain("successValue");
    assertThat(revealed(dialog, "prior", "RANGE")).containsExactly("priorLower", "priorUpper");
    assertThat(revealed(dialog, "prior", "MEAN_SD")).containsExactly("priorMean", "priorSd");
    assertThat(revealed(dialog, "prior", "ALPHA_BETA")).containsExactly("priorAlpha", "priorBeta");
    assertThat(open(PREDICTOR, OurNode.SHARES).choices("observedColumn")).contains("site");
  }

  @Test
  public void regressionShowsWhatApplies() throws Exception {
    Dialog dialog = open(REGRESSION, REGRESSION);
    List<String> automatic = dialog.shown();
    assertThat(String.join(" ", automatic))
        .isEqualTo(
            "targetColumn predictorColumns groupColumns shape seasons/choice timeColumn onRepeat useHalfLife curve/keepRows level");
    assertThat(revealed(dialog, "shape", "POLYNOMIAL"))
        .containsExactly("prior", "degreeChoice", "maxDegree", "throughOrigin");
    assertThat(dialog.shown()).doesNotContain("seasons/choice");
    assertThat(revealed(dialog, "degreeChoice", "FIXED")).containsExactly("degree");
    assertThat(revealed(dialog, "prior", "MANUAL"))
        .containsExactly("useNoiseVariance", "usePriorVariance");
    assertThat(revealed(dialog, "useNoiseVariance", true)).containsExactly("noiseVariance");
    assertThat(revealed(dialog, "usePriorVariance", true)).containsExactly("priorVariance");
    assertThat(dialog.set("prior", "FLAT").set("throughOrigin", true).shown())
        .contains("shape", "degree")
        .doesNotContain("degreeChoice", "maxDegree", "noiseVariance", "priorVariance");
    assertThat(dialog.schema("prior").findValuesAsText("title")).contains("Least squares (flat)");
    assertThat(dialog.set("shape", "AUTOMATIC").shown()).as("the way back").isEqualTo(automatic);
  }

  /** On KNIME 5.8 the default widget for several columns offers none. */
  @Test
  public void severalColumnsAreChosenInATwinList() throws Exception {
    for (OurNode learner :
        List.of(
            COUNTS,
            OurNode.SHARES,
            REGRESSION,
            OurNode.RATE_REGRESSION,
            OurNode.LOGISTIC_REGRESSION)) {
      Dialog dialog = open(learner, learner);
      assertThat(dialog.controls())
          .filteredOn(path -> dialog.value(path).isArray())
          .isNotEmpty()
          .allSatisfy(path -> assertThat(dialog.format(path)).isEqualTo("twinList"));
    }
  }

  @Test
  public void aTypedNumberIsTakenAsMeantOrRefused() throws Exception {
    Placed node = canvas.addConnected(COUNTS, COUNTS);
    for (String typed : List.of("0.997", " 99.7 % ", "997e-3")) {
      new Dialog(node).set("level", typed).apply();
      assertThat(node.storedSettings().getDouble("level")).isEqualTo(0.997);
      assertThat(new Dialog(node).value("level").asText()).isEqualTo("0.997");
    }
    for (String typed : List.of("99", "0", "0,95", "most", "")) {
      new Dialog(node).set("level", typed).apply();
      assertThat(node.message()).contains("interval level", typed.isEmpty() ? "is empty" : typed);
      assertThat(node.spec(0)).isNull();
      assertThat(new Dialog(node).value("level").asText()).isEqualTo(typed);
    }
    new Dialog(node).set("level", "0.9").set("picture/width", "640.5").apply();
    assertThat(node.message()).contains("width must be a whole number");
  }

  @Test
  public void seasonsAreTickedAndStoredAsWords() throws Exception {
    Placed node = canvas.addConnected(OurNode.RATE_REGRESSION, OurNode.RATE_REGRESSION);
    Dialog dialog = new Dialog(node);
    assertThat(revealed(dialog, "seasons/choice", "CHOSEN"))
        .contains("seasons/day", "seasons/week", "seasons/year", "seasons/period");
    dialog.set("seasons/week", true).set("seasons/period", "3.5").apply();
    assertThat(node.storedSettings().getString("seasons")).isEqualTo("week 3.5");
    assertThat(new Dialog(node).value("seasons")).isEqualTo(dialog.value("seasons"));
    new Dialog(node).set("seasons/period", "3,5").apply();
    assertThat(node.message()).contains("'3,5'");
  }

  @Test
  public void theBaselineIsChosenAmongTheGroups() throws Exception {
    Placed node = canvas.addConnected(OurNode.COMPARE, COUNTS);
    assertThat(new Dialog(node).choices("baseline")).containsExactly("<automatic>");
    Dialog dialog = new Dialog(node.run());
    assertThat(dialog.choices("baseline")).containsExactly("<automatic>", "north", "south");
    dialog.set("baseline", "south").apply();
    assertThat(node.run().column(0, "Baseline")).extracting(Object::toString).containsOnly("south");
  }

  @Test
  public void gridRunsAlongTheDateAndTakesDates() throws Exception {
    Placed learner =
        canvas
            .add(REGRESSION, canvas.sample())
            .set("predictorColumns", new String[] {"site", "day"});
    Placed grid = canvas.add(GRID, learner);
    new Dialog(grid)
        .set("regression/useXRange", true)
        .set("regression/xFrom", "2025-03-13")
        .set("regression/xTo", "2025-03-14")
        .apply();
    assertThat(grid.run().column(1, "day"))
        .extracting(Object::toString)
        .containsExactly("2025-03-13", "2025-03-14");
    new Dialog(grid).set("regression/xFrom", "2024").set("regression/xTo", "2026").apply();
    assertThat(grid.tryToRun()).isFalse();
    assertThat(grid.message()).contains("Write its ends as dates");
  }

  @Test
  public void aMessageLosesItsFlag() throws Exception {
    assertThat(canvas.addConnected(COUNTS, COUNTS).set("countColumn", "<none>").message())
        .endsWith("fill in the days without rows.");
  }

  /** KNIME's search goes by the name and the keywords. */
  @Test
  public void usualWordsFindTheirNodes() throws Exception {
    OurNode rates = OurNode.RATE_REGRESSION;
    assertThat(found("time series")).contains(REGRESSION, rates);
    assertThat(found("forecast")).contains(REGRESSION, rates, PREDICTOR);
    assertThat(found("learner"))
        .containsExactly(COUNTS, OurNode.SHARES, REGRESSION, rates, OurNode.LOGISTIC_REGRESSION);
    assertThat(found("GAM")).containsExactly(REGRESSION, rates, OurNode.LOGISTIC_REGRESSION);
    assertThat(found("A/B test")).containsExactly(COUNTS, OurNode.SHARES, OurNode.COMPARE);
  }

  private static List<OurNode> found(String word) throws Exception {
    List<OurNode> nodes = new ArrayList<>();
    for (OurNode node : OurNode.values()) {
      if (List.of(
              NodeFactoryProvider.getInstance()
                  .getNodeFactory(node.factoryClass)
                  .orElseThrow()
                  .getKeywords())
          .contains(word)) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  @Test
  public void gridShowsWhatAppliesToItsPosterior() throws Exception {
    Dialog regression = open(GRID, REGRESSION);
    assertThat(String.join(" ", regression.shown()))
        .isEqualTo(
            "regression/predictor regression/useAhead regression/useXRange regression/useYRange level");
    assertThat(revealed(regression, "regression/useAhead", true))
        .containsExactly("regression/ahead");
    regression = open(GRID, REGRESSION);
    assertThat(regression.advanced()).contains("palette", "showLines");
    assertThat(revealed(regression, "regression/useXRange", true))
        .containsExactly("regression/xFrom", "regression/xTo");
    Dialog counts = new Dialog(canvas.add(GRID, canvas.add(COUNTS, canvas.sample())));
    assertThat(String.join(" ", counts.shown()))
        .isEqualTo("counts/exposureChoice counts/exposure counts/useCountRange level");
    assertThat(counts.advanced()).doesNotContain("palette", "showLines");
    assertThat(String.join(" ", revealed(counts, "counts/exposureChoice", "RANGE")))
        .isEqualTo("counts/exposureFrom counts/exposureTo counts/exposureSteps");
    assertThat(counts.advanced()).contains("palette", "showLines");
    assertThat(open(GRID, COUNTS).shown()).contains("counts/countColumn", "counts/exposureColumn");
  }

  @Test
  public void predictorShowsWhatAppliesToItsPosterior() throws Exception {
    assertThat(open(PREDICTOR, COUNTS).shown())
        .containsExactly("level", "useQuantile", "prefix", "exposureColumn", "observedColumn");
    Dialog unweighted = open(PREDICTOR, REGRESSION);
    assertThat(unweighted.shown())
        .containsExactly("level", "useQuantile", "prefix", "contributions", "observedColumn");
    assertThat(revealed(unweighted, "observedColumn", "y")).containsExactly("flagOutside");
    assertThat(revealed(unweighted, "weightColumn", "x"))
        .as("a saved choice")
        .containsExactly("weightColumn");
    Placed weighted = canvas.add(REGRESSION, canvas.sample()).set("weightColumn", "x");
    assertThat(new Dialog(canvas.add(PREDICTOR, weighted)).shown()).contains("weightColumn");
    assertThat(new Dialog(canvas.add(PREDICTOR)).shown())
        .contains("exposureColumn", "weightColumn");
  }

  @Test
  public void theDecisionNodesShowWhatAppliesToTheirPosterior() throws Exception {
    Dialog compare = open(OurNode.COMPARE, COUNTS);
    assertThat(compare.shown())
        .startsWith("byColumn", "against", "baseline", "better", "withinPeriods");
    assertThat(compare.set("against", "AVERAGE").shown()).doesNotContain("baseline");
    assertThat(compare.choices("byColumn")).containsExactly("<automatic>", "site");
    assertThat(open(OurNode.INVERSE, REGRESSION).shown())
        .containsExactly("readingColumn", "replicatesColumn", "level");
    Dialog check = open(OurNode.CHECK, COUNTS);
    assertThat(check.shown())
        .startsWith("observedColumn", "alongColumn", "level", "exposureColumn");
    assertThat(check.choices("alongColumn"))
        .containsExactly("<automatic>", "site", "day", "claims", "x", "y");
    assertThat(check.set("picture/draw", false).shown()).doesNotContain("alongColumn");
    canvas
        .addConnected(OurNode.CHECK, COUNTS)
        .set("picture/draw", false)
        .set("alongColumn", "gone")
        .run();
  }

  @Test
  public void hiddenSettingsHaveNoEffect() throws Exception {
    int changed = 0;
    for (Object[] pair : EveryNodeCheck.nodes()) {
      changed += changeWhatIsHidden((OurNode) pair[0], (OurNode) pair[1], Map.of());
    }
    assertThat(changed).isGreaterThan(100);
    assertThat(changeWhatIsHidden(COUNTS, COUNTS, Map.of("prior", "RANGE", "picture/draw", false)))
        .isPositive();
    for (String prior : List.of("AUTOMATIC", "MANUAL", "FLAT")) {
      assertThat(
              changeWhatIsHidden(
                  REGRESSION, REGRESSION, Map.of("shape", "POLYNOMIAL", "prior", prior)))
          .isPositive();
    }
  }

  /** Holds a node's outputs against those with every hidden setting changed, and counts these. */
  private int changeWhatIsHidden(OurNode kind, OurNode learner, Map<String, Object> choices)
      throws Exception {
    Placed node = canvas.addConnected(kind, learner);
    Dialog first = new Dialog(node);
    choices.forEach(first::set);
    first.apply();
    List<Object> before = outputs(node.run());
    Dialog dialog = new Dialog(node);
    List<String> inView = inView(dialog);
    int changed = 0;
    for (String path : dialog.controls()) {
      JsonNode value = dialog.value(path);
      if (!inView.contains(path)) {
        if (inView(dialog.set(path, dialog.anotherValue(path))).equals(inView)) {
          changed++;
        } else {
          dialog.set(path, value); // Such a setting shows itself once it is set.
        }
      }
    }
    dialog.apply();
    canvas.workflow().resetAndConfigureNode(node.container().getID());
    assertThat(outputs(node.run()))
        .as("%s of %s with %s", kind, learner, choices)
        .isEqualTo(before);
    return changed;
  }

  private static List<String> inView(Dialog dialog) {
    return Stream.concat(dialog.shown().stream(), dialog.advanced().stream()).toList();
  }

  private static List<Object> outputs(Placed node) {
    List<Object> outputs = new ArrayList<>(List.of(node.message()));
    for (int port = 0; port < node.container().getNrOutPorts() - 1; port++) {
      outputs.add(node.content(port));
    }
    return outputs;
  }

  private Dialog open(OurNode node, OurNode learner) throws Exception {
    return new Dialog(canvas.addConnected(node, learner));
  }

  /** The controls that come into view with a change. */
  private static List<String> revealed(Dialog dialog, String setting, Object value) {
    List<String> before = dialog.shown();
    return dialog.set(setting, value).shown().stream().filter(c -> !before.contains(c)).toList();
  }
}

package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.OurNode.COUNTS;
import static org.bayesnodes.checks.nodes.OurNode.GRID;
import static org.bayesnodes.checks.nodes.OurNode.PREDICTOR;
import static org.bayesnodes.checks.nodes.OurNode.REGRESSION;

import java.util.List;
import org.junit.Rule;
import org.junit.Test;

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
        .isEqualTo("countColumn exposureColumn groupColumns prior timeColumn useThreshold");
    assertThat(dialog.advanced())
        .containsExactly(
            "dispersion",
            "level",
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
    assertThat(revealed(dialog, "timeColumn", "day"))
        .containsExactly("onRepeat", "useHalfLife", "fillDays");
    assertThat(revealed(dialog, "useHalfLife", true)).containsExactly("halfLife");
    assertThat(revealed(dialog, "useThreshold", true)).containsExactly("threshold");
    assertThat(dialog.set("picture/draw", false).advanced())
        .containsExactly("acceptTimeJumps", "dispersion", "level", "picture/draw", "onMissing");
  }

  @Test
  public void betaBinomialUpdateShowsWhatApplies() throws Exception {
    Dialog dialog = open(OurNode.SHARES, OurNode.SHARES);
    assertThat(dialog.value("successesColumn").asText()).isEqualTo("open");
    assertThat(dialog.choices("successesColumn"))
        .containsExactly("site", "open", "claims", "x", "y");
    assertThat(dialog.shown()).startsWith("successesColumn", "trialsColumn", "groupColumns");
    assertThat(dialog.advanced()).contains("successValue");
    assertThat(dialog.set("trialsColumn", "claims").advanced()).doesNotContain("successValue");
    assertThat(revealed(dialog, "prior", "RANGE")).containsExactly("priorLower", "priorUpper");
    assertThat(revealed(dialog, "prior", "MEAN_SD")).containsExactly("priorMean", "priorSd");
    assertThat(revealed(dialog, "prior", "ALPHA_BETA")).containsExactly("priorAlpha", "priorBeta");
    assertThat(open(PREDICTOR, OurNode.SHARES).choices("observedColumn")).contains("site");
  }

  @Test
  public void regressionShowsWhatApplies() throws Exception {
    Dialog dialog = open(REGRESSION, REGRESSION);
    assertThat(String.join(" ", dialog.shown()))
        .isEqualTo("targetColumn predictorColumns groupColumns shape seasons timeColumn");
    assertThat(dialog.advanced()).contains("weightColumn", "maxDegree", "throughOrigin");
    assertThat(revealed(dialog, "shape", "POLYNOMIAL")).containsExactly("degreeChoice", "prior");
    assertThat(dialog.shown()).doesNotContain("seasons");
    assertThat(revealed(dialog, "prior", "MANUAL"))
        .containsExactly("useNoiseVariance", "usePriorVariance");
    assertThat(revealed(dialog, "useNoiseVariance", true)).containsExactly("noiseVariance");
    assertThat(revealed(dialog, "usePriorVariance", true)).containsExactly("priorVariance");
    assertThat(revealed(dialog, "prior", "FLAT")).containsExactly("degree");
    assertThat(dialog.shown()).doesNotContain("degreeChoice", "noiseVariance", "priorVariance");
    assertThat(dialog.advanced()).doesNotContain("maxDegree");
    assertThat(revealed(dialog.set("prior", "AUTOMATIC"), "degreeChoice", "FIXED"))
        .containsExactly("degree");
    // So a node of version 1.0 opens, which has a degree and no shape.
    assertThat(dialog.set("shape", "AUTOMATIC").shown())
        .contains("degreeChoice", "degree", "prior")
        .doesNotContain("shape", "seasons");
  }

  @Test
  public void gridShowsWhatAppliesToItsPosterior() throws Exception {
    Dialog regression = open(GRID, REGRESSION);
    assertThat(String.join(" ", regression.shown()))
        .isEqualTo("regression/useXRange regression/useYRange regression/predictor");
    assertThat(regression.advanced()).contains("palette", "showLines");
    assertThat(revealed(regression, "regression/useXRange", true))
        .containsExactly("regression/xFrom", "regression/xTo");
    Dialog counts = new Dialog(canvas.add(GRID, canvas.add(COUNTS, canvas.sample())));
    assertThat(String.join(" ", counts.shown()))
        .isEqualTo("counts/exposureChoice counts/exposure counts/useCountRange");
    assertThat(counts.advanced()).doesNotContain("palette", "showLines");
    assertThat(String.join(" ", revealed(counts, "counts/exposureChoice", "RANGE")))
        .isEqualTo("counts/exposureFrom counts/exposureTo counts/exposureSteps");
    assertThat(counts.advanced()).contains("palette", "showLines");
    assertThat(open(GRID, COUNTS).shown()).contains("counts/countColumn", "counts/exposureColumn");
  }

  @Test
  public void predictorShowsWhatAppliesToItsPosterior() throws Exception {
    assertThat(open(PREDICTOR, COUNTS).shown())
        .containsExactly("observedColumn", "exposureColumn", "useQuantile");
    assertThat(open(PREDICTOR, REGRESSION).shown())
        .containsExactly("observedColumn", "weightColumn", "useQuantile");
    assertThat(new Dialog(canvas.add(PREDICTOR)).shown())
        .contains("exposureColumn", "weightColumn");
  }

  @Test
  public void theDecisionNodesShowWhatAppliesToTheirPosterior() throws Exception {
    Dialog compare = open(OurNode.COMPARE, COUNTS);
    assertThat(compare.shown()).startsWith("byColumn", "baseline", "better");
    assertThat(compare.choices("byColumn")).containsExactly("<automatic>", "site");
    assertThat(open(OurNode.INVERSE, REGRESSION).shown())
        .startsWith("readingColumn", "replicatesColumn", "weightColumn");
    Dialog check = open(OurNode.CHECK, COUNTS);
    assertThat(check.shown()).startsWith("observedColumn", "alongColumn", "exposureColumn");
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
    canvas.addConnected(PREDICTOR, COUNTS).set("weightColumn", "gone").set("quantile", 7.0).run();
    canvas.addConnected(PREDICTOR, REGRESSION).set("exposureColumn", "gone").run();
    canvas.addConnected(GRID, COUNTS).set("regression/xSteps", -1).run();
    canvas.addConnected(GRID, REGRESSION).set("counts/countColumn", "gone").run();
    canvas.addConnected(COUNTS, COUNTS).set("priorShape", -1.0).set("halfLife", -1.0).run();
    canvas.addConnected(REGRESSION, REGRESSION).set("prior", "FLAT").set("maxDegree", -1).run();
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

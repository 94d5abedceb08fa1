package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.checks.nodes.OurNode.REGRESSION;

import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeSettings;

/** Nodes that version 1.1 saved keep their results, also once their dialog is applied. */
public final class MigrationCheck {
  @Rule public final Canvas canvas = new Canvas();

  /** A regression as version 1.1 stored it, with the shape Automatic. */
  private Placed saved(Map<String, Object> changes) throws Exception {
    NodeSettings model = new NodeSettings("model");
    model.addString("targetColumn", "y");
    model.addStringArray("predictorColumns", "x");
    model.addString("shape", "AUTOMATIC");
    model.addString("seasons", "");
    model.addString("prior", (String) changes.getOrDefault("prior", "AUTOMATIC"));
    model.addString("degreeChoice", (String) changes.getOrDefault("degreeChoice", "AUTOMATIC"));
    model.addInt("maxDegree", (Integer) changes.getOrDefault("maxDegree", 9));
    model.addInt("degree", 1);
    model.addBoolean("throughOrigin", changes.containsKey("throughOrigin"));
    model.addDouble("level", 0.95);
    Placed node = canvas.add(REGRESSION, canvas.sample());
    node.load(model);
    return node;
  }

  @Test
  public void aChoiceThatMeantAPolynomialStillDoes() throws Exception {
    for (Map<String, Object> choice :
        List.<Map<String, Object>>of(
            Map.of("maxDegree", 3),
            Map.of("degreeChoice", "FIXED"),
            Map.of("prior", "FLAT"),
            Map.of("prior", "MANUAL"),
            Map.of("throughOrigin", true))) {
      Placed polynomial =
          canvas
              .add(REGRESSION, canvas.sample())
              .set("shape", "POLYNOMIAL")
              .set("predictorColumns", "x");
      Placed byVariable = saved(Map.of());
      for (Map.Entry<String, Object> entry : choice.entrySet()) {
        polynomial.set(entry.getKey(), entry.getValue());
        byVariable.set(entry.getKey(), entry.getValue());
      }
      Object expected = polynomial.run().content(0);
      for (Placed node : List.of(saved(choice), byVariable)) {
        assertThat(node.run().content(0)).as("%s", choice).isEqualTo(expected);
        new Dialog(node).apply();
        assertThat(node.storedSettings().getString("shape")).isEqualTo("POLYNOMIAL");
        assertThat(node.run().content(0)).as("%s, applied", choice).isEqualTo(expected);
      }
    }
  }

  @Test
  public void fromNowOnTheShapeAloneDecides() throws Exception {
    Placed automatic = saved(Map.of()).run();
    assertThat(automatic.column(0, "Log Evidence").get(0).isMissing()).isTrue();
    Placed node = saved(Map.of("prior", "FLAT", "throughOrigin", true));
    new Dialog(node).set("shape", "AUTOMATIC").apply();
    assertThat(node.run().content(0)).isEqualTo(automatic.content(0));
  }

  @Test
  public void aSavedLearnerKeepsItsRowsAndANewOneOnlyToContinue() throws Exception {
    assertThat(saved(Map.of()).run().column(0, "Kept Rows").get(0).isMissing()).isFalse();
    Placed plain = canvas.add(REGRESSION, canvas.sample()).run();
    assertThat(plain.column(0, "Kept Rows").get(0).isMissing()).isTrue();
    Placed none = canvas.add(new TableSource(new DataTableSpec(), 0, row -> new DataCell[0]));
    Placed job = canvas.add(REGRESSION, canvas.sample(), none).run();
    assertThat(job.column(0, "Kept Rows").get(0).isMissing()).isFalse();
    assertThat(job.message()).contains("Kept Rows");
    Placed next = canvas.add(REGRESSION, canvas.sample(), plain);
    assertThat(next.tryToRun()).isFalse();
    assertThat(next.message()).contains("rows to keep");
  }

  @Test
  public void savedSeasonsAreTicked() throws Exception {
    Placed node = canvas.add(OurNode.RATE_REGRESSION);
    NodeSettings model = new NodeSettings("model");
    model.addString("seasons", "Year, week;12");
    node.load(model);
    assertThat(node.modelSettings().getString("seasons")).isEqualTo("week year 12");
    node.load(new NodeSettings("model"));
    assertThat(new Dialog(node).value("seasons/choice").asText()).isEqualTo("NONE");
  }

  @Test
  public void savedTablesGainNoColumn() throws Exception {
    Placed predictor =
        canvas.addConnected(OurNode.PREDICTOR, REGRESSION).set("observedColumn", "y");
    Placed grid = canvas.addConnected(OurNode.GRID, REGRESSION).run();
    assertThat(predictor.spec(0).getColumnNames()).endsWith("Outside Interval");
    assertThat(grid.spec(1).getColumnNames()).endsWith("x");

    NodeSettings model = new NodeSettings("model");
    model.addString("observedColumn", "y");
    predictor.load(model);
    model = new NodeSettings("model");
    model.addNodeSettings("regression").addString("predictor", "<automatic>");
    grid.load(model);
    assertThat(predictor.run().spec(0).getColumnNames()).endsWith("Log Density");
    assertThat(grid.spec(1).getColumnNames()).endsWith("Curve Upper");

    Placed check = canvas.addConnected(OurNode.CHECK, REGRESSION).run();
    assertThat(check.spec(0).getColumnNames()).endsWith("Gain over Naive");
    check.load(new NodeSettings("model"));
    assertThat(check.run().spec(0).getColumnNames()).endsWith("Too Low");
  }
}

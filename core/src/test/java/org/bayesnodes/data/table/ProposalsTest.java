package org.bayesnodes.data.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProposalsTest {
  @Test
  void aRateIsProposedAllItsFactorsAndNothingElse() {
    Schema policies =
        MemoryTable.of(
                "Policy ID:TEXT",
                "Name:TEXT",
                "Region:TEXT",
                "Vehicle:TEXT",
                "Start:DATE",
                "End:DATE",
                "Age:INT",
                "Urban:BOOLEAN",
                "Exposure",
                "Claims:INT",
                "Claim Amount",
                "Years")
            .schema();
    assertThat(Proposals.ratePredictors(policies, "Claims"))
        .containsExactly("Start", "Region", "Vehicle", "Age", "Urban");
  }

  @Test
  void proposesWhatAnAnalystWouldPick() {
    assertThat(Proposals.count(MemoryTable.of("claims:INT", "country code:INT", "years").schema()))
        .contains("claims");
    assertThat(
            Proposals.count(
                MemoryTable.of("pump id:INT", "broken:INT", "year:INT", "hours").schema()))
        .contains("broken");
    var readings = MemoryTable.of("id:INT", "name:TEXT", "year:INT", "level").schema();
    assertThat(Proposals.target(readings)).contains("level");
    assertThat(Proposals.predictor(readings, "level")).contains("year");
    assertThat(Proposals.target(MemoryTable.of("y", "x").schema())).contains("y");
    assertThat(Proposals.count(MemoryTable.of("name:TEXT").schema())).isEmpty();
  }

  @Test
  void proposesAnExposureOnlyWhereOneIsPlainlyThere() {
    for (String name : List.of("Exposure", "policy_years", "Sum(exposure)", "days at risk")) {
      var schema = MemoryTable.of("broken", name + ":INT").schema();
      assertThat(Proposals.exposure(schema)).contains(name);
      assertThat(Proposals.count(schema)).contains("broken");
    }
    for (String name : List.of("years", "log exposure", "claims per exposure", "exposure:TEXT")) {
      assertThat(Proposals.exposure(MemoryTable.of("claims:INT", name).schema())).isEmpty();
    }
    assertThat(Proposals.exposure(MemoryTable.of("n", "exposure", "bed days").schema())).isEmpty();
    assertThat(Proposals.exposure(MemoryTable.of("exposure").schema())).isEmpty();
  }

  @Test
  void proposesADateAsXAndNeverAnId() {
    for (String id :
        List.of(
            "id",
            "ID",
            "CustomerID",
            "orderId",
            "row_id",
            "Row",
            "index",
            "Part No.",
            "order number",
            "id_store")) {
      assertThat(Proposals.predictor(MemoryTable.of(id + ":INT", "y").schema(), "y"))
          .as(id)
          .isEmpty();
    }
    for (String name :
        List.of(
            "humid", "Acid", "rows", "grid", "price index", "order_date:TEXT", "when:DATE_TIME")) {
      assertThat(Proposals.predictor(MemoryTable.of("id:INT", name, "y").schema(), "y"))
          .contains(name.replaceFirst(":.*", ""));
    }
    assertThat(Proposals.predictor(MemoryTable.of("store:INT", "day:DATE", "y").schema(), "y"))
        .contains("day");
  }
}

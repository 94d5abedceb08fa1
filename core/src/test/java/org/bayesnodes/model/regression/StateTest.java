package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class StateTest {
  private final Runs runs = new Runs();
  private final Points points = Points.of(1, 12, 2, 0, 1);

  private String state(CoefficientPrior prior) {
    return (String)
        runs.regression(points.model(Degree.exactly(2), prior), points.table())
            .first()
            .cell(0, "State");
  }

  private MemoryTable predict(String state) {
    return runs.predict(MemoryTable.of("State:TEXT").row(state), points.table());
  }

  @Test
  void readsBackExactly() throws Exception {
    for (var prior :
        List.of(
            new CoefficientPrior.Automatic(),
            new CoefficientPrior.Flat(),
            new CoefficientPrior.Manual(0.1, null))) {
      String text = state(prior);
      assertThat(text).matches("BN1\\.[\\w-]+\\.[0-9a-f]{8}");
      assertThat(read(text).model()).isEqualTo(points.model(Degree.exactly(2), prior));
      assertThat(rewritten(text)).isEqualTo(text);
    }
  }

  @Test
  void damageIsNamed() {
    String text = state(new CoefficientPrior.Automatic());
    assertRefused(() -> predict(text.substring(0, 255)), "'State'", "row 1", "truncated", "255");
    assertRefused(() -> predict(text.replace("BN1.", "BN2.")), "version 2", "newer");
    assertRefused(() -> predict(text.replace('A', 'B')), "damaged", "checksum");
    assertRefused(() -> predict("Texas"), "damaged");
    assertRefused(() -> predict(null), "missing");
    assertRefused(() -> predict("BN1." + "A".repeat(StateText.LENGTH_LIMIT)), "limit");
  }

  @Test
  void noEditOfTheTextGoesUnnoticed() {
    String text = state(new CoefficientPrior.Automatic());
    var random = new SplittableRandom(1);
    for (int i = 0; i < 3000; i++) {
      int at = random.nextInt(text.length());
      String edited =
          text.substring(0, at)
              + (i % 3 == 0 ? "" : (char) random.nextInt(33, 300))
              + text.substring(Math.min(text.length(), at + random.nextInt(3)));
      try {
        assertThat(rewritten(edited)).isEqualTo(text);
      } catch (InputException e) {
        assertThat(e.getMessage()).containsAnyOf("damaged", "truncated", "newer");
      }
    }
  }

  /** With a fitting checksum, any bytes reach the parser and the models behind it. */
  @Test
  @Timeout(120)
  void anyContentIsUsedOrRefused() {
    var random = new SplittableRandom(2);
    int refused = 0;
    for (var prior :
        List.of(
            new CoefficientPrior.Automatic(),
            new CoefficientPrior.Flat(),
            new CoefficientPrior.Manual(null, null))) {
      byte[] original = Base64.getUrlDecoder().decode(state(prior).split("\\.", -1)[1]);
      for (int i = 0; i < 800; i++) {
        byte[] bytes =
            Arrays.copyOf(
                original, i % 10 == 0 ? random.nextInt(2 * original.length) : original.length);
        for (int edits = random.nextInt(4); edits >= 0 && bytes.length > 0; edits--) {
          bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        var crc = new CRC32();
        crc.update(bytes);
        try {
          assertThat(
                  predict(
                          "BN1.%s.%08x"
                              .formatted(
                                  Base64.getUrlEncoder().withoutPadding().encodeToString(bytes),
                                  crc.getValue()))
                      .size())
              .isEqualTo(12);
        } catch (InputException e) {
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(200, 2200);
  }

  private static State read(String text) {
    return StateText.read(PosteriorLayout.read(MemoryTable.of("State:TEXT").row(text)).firstRow());
  }

  private static String rewritten(String text) {
    State state = read(text);
    return StateText.of(state.model(), state.summary());
  }
}

package org.bayesnodes.engine.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.bayesnodes.engine.term.Intercept;
import org.bayesnodes.engine.term.Rough;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Smooth;
import org.bayesnodes.engine.term.Term;
import org.junit.jupiter.api.Test;

class PointsTest {
  private static final int ROWS = 3001;

  private final Random random = new Random(1);
  private final double[] x = random.doubles(2 * ROWS).toArray();
  private final double[] responses = random.doubles(ROWS).toArray();
  private final double[] weights = random.doubles(ROWS).toArray();

  private Sums sums(List<Term> terms, Sums known) {
    Design design = new Design(terms, null);
    Points points =
        new Points(
            design,
            ROWS,
            () -> {
              Row row = new Row(List.of());
              return i -> {
                row.setPlain(0, x[i]);
                row.setPlain(1, x[ROWS + i]);
                return row;
              };
            });
    return points.sums(responses, weights, new double[design.size()], known);
  }

  /** One term leaves, two change places, and a new one comes between them. */
  @Test
  void sumsThatUseEarlierOnesEqualFreshOnes() {
    Term first = new Smooth(0, 30);
    Term second = new Smooth(1, 21);
    Sums known = sums(List.of(new Intercept(), first, new Rough(1, 9), second), null);
    List<Term> terms = List.of(new Intercept(), second, new Rough(0, 12), first);
    assertThat(sums(terms, known).packed(new double[0]))
        .containsExactly(sums(terms, null).packed(new double[0]), within(1e-9));
  }
}

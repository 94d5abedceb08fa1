package org.bayesnodes.base.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FormulaTextTest {
  @Test
  void aNumberOfAnySizeIsRoundedToItsDigits() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 5000; i++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(-305, 305));
      int lost = random.nextInt(13);
      BigDecimal expected = BigDecimal.valueOf(value).round(new MathContext(5 + lost));
      assertThat(new BigDecimal(new FormulaText(lost).number(value)))
          .isEqualByComparingTo(expected);
    }
  }

  @Test
  void roundNumbersStayShort() {
    var formula = new FormulaText(0);
    formula.add(0, "");
    formula.add(-1000, "x");
    formula.add(Math.nextDown(0.1), "z");
    assertThat(formula).hasToString("0 - 1000 * x + 0.1 * z");
  }
}

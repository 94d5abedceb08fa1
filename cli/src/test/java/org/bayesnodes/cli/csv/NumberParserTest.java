package org.bayesnodes.cli.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.data.table.Field;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1.234#0.5                  |       | [1.234, 0.5]
          1,234#7#0,5                |       | [1.234, 7.0, 0.5]
          0,125#-1,5E-3#1.234,5      |       | [0.125, -0.0015, 1234.5]
          1,234.5#1,234,567#1'234.5  |       | [1234.5, 1234567.0, 1234.5]
          1\u00a0234,5#\u22122#+3#,5 |       | [1234.5, -2.0, 3.0, 0.5]
          1.234#1,234                | COMMA | [1234.0, 1.234]
          1.234#1,234                | POINT | [1.234, 1234.0]
          NA##n/a#NaN#null           |       | [NaN, NaN, NaN, NaN, NaN]
          TRUE#false#-Inf#1e999#-0   |       | [1.0, 0.0, -Infinity, Infinity, -0.0]
          12345678901234567890123    |       | [1.2345678901234568E22]
          """)
  void reads(String cells, DecimalMark stated, String expected) throws IOException {
    assertThat(read(cells, stated)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7#1.234   |       | '1.234' in column 'v', line 3 of d.csv, is ambiguous.*--decimal point
          7#1,234   |       | '1,234' .* is ambiguous
          1.234#0,5 |       | '1.234' .* is ambiguous
          0,5#1.234 |       | '1.234' .* is ambiguous
          0.5#1,234 |       | '1,234' .* is ambiguous
          0.5#2,5   |       | '2,5' .* does not fit the decimal point
          2.5       | COMMA | '2.5' .* does not fit the decimal comma
          """)
  void refusesWhatMayMeanTwoThings(String cells, DecimalMark stated, String message) {
    assertThatThrownBy(() -> read(cells, stated)).hasMessageFindingMatch(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.5d", "1f", "0x1p3", "12%", "(3)", "3-", "-", "1e", "1.2.3", "12 34", "1,23,4", "about 3",
        "1e5.0"
      })
  void refusesWhatIsNoNumber(String cell) {
    assertThatThrownBy(() -> read("0.5#" + cell, null)).hasMessageContaining("is not a number");
  }

  @ParameterizedTest
  @EnumSource
  void everySpellingGivesTheNearestDouble(DecimalMark mark) throws IOException {
    SplittableRandom random = new SplittableRandom(4);
    List<String> cells = new ArrayList<>();
    List<Object> expected = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      BigDecimal value =
          new BigDecimal(random.nextGaussian() * Math.pow(10, random.nextInt(-5, 25)));
      String style =
          "%" + (i % 3 == 0 ? "," : "") + "." + random.nextInt(30) + (i % 3 == 1 ? "e" : "f");
      expected.add(Double.valueOf(String.format(Locale.US, style, value).replace(",", "")));
      cells.add(
          String.format(mark == DecimalMark.COMMA ? Locale.GERMANY : Locale.US, style, value));
    }
    assertThat(read(String.join("#", cells), mark)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,2.3", "1,2 345", "1,2,3", "1,5e1.0", "1,5e1 000"})
  void refusesWhatIsNoNumberAmongDecimalCommas(String cell) {
    assertThatThrownBy(() -> read("0,5#" + cell, null)).hasMessageContaining("is not a number");
  }

  private List<Object> read(String cells, DecimalMark stated) throws IOException {
    return Csv.column(
        folder,
        cells,
        Field.Form.NUMBER,
        new CsvFormat("--", UTF_8, null, null, stated, null, null));
  }
}

package org.bayesnodes.cli.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.data.table.Field;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelAndTimeParserTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2024-02-01#2024/2/1#01.02.2024          |     | [2024-02-01, 2024-02-01, 2024-02-01]
          1 Feb 2024#February 1, 2024#01-FEB-2024 |     | [2024-02-01, 2024-02-01, 2024-02-01]
          01/02/2024#13/02/2024                   |     | [2024-02-01, 2024-02-13]
          1/2/2024#2/13/2024                      |     | [2024-01-02, 2024-02-13]
          3/3/2024#NA                             |     | [2024-03-03, null]
          01/02/2024#1/2/24#1-Feb-99              | MDY | [2024-01-02, 2024-01-02, 1999-02-01]
          24-02-01#20240201                       | YMD | [2024-02-01, 2024-02-01]
          20240201#-3#1,5                         |     | [20240201, -3, 1.5]
          2024-02-01 7:05#2024-02-01T07:05:09.25  |     | [2024-02-01T07:05, 2024-02-01T07:05:09.250]
          2/13/2024 12:05 AM#2/13/2024 1:05:00 PM |     | [2024-02-13T00:05, 2024-02-13T13:05]
          2024-02-01T07:05Z#2024-02-01 07:05+0530 |     | [2024-02-01T07:05Z, 2024-02-01T07:05+05:30]
          2024-02-01T07:05+01:00[Europe/Oslo]     |     | [2024-02-01T07:05+01:00]
          """)
  void readsTimes(String cells, DateOrder stated, String expected) throws IOException {
    CsvFormat format = new CsvFormat("--", UTF_8, null, null, null, stated, null);
    assertThat(Csv.column(folder, cells, Field.Form.TIME, format)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3/3/2024#01/02/2024   | '01/02/2024' in column 'v', line 3 of d.csv, is ambiguous.*--date-order
          13/02/24              | is ambiguous, since its year is cut short
          13/02/2024#02/13/2024 | '02/13/2024' .* in another order
          2023-02-29            | is not a valid date
          2024-02-01 25:00      | has no valid time of day
          2024-02-01 7:00+19:00 | has no valid time of day
          yesterday             | is not a time
          """)
  void refusesTimes(String cells, String message) {
    assertThatThrownBy(() -> Csv.column(folder, cells, Field.Form.TIME, Csv.UNSTATED))
        .hasMessageFindingMatch(message);
  }

  @Test
  void theQuickReadingOfTimesAgreesWithTheGeneralOne() {
    SplittableRandom random = new SplittableRandom(3);
    DateParser dates = new DateParser(Csv.UNSTATED, null);
    List<String> zones = List.of("", "Z", "+01", "-03:30", "+01:00[Europe/Berlin]", "Z[UTC]");
    int quick = 0;
    for (int i = 0; i < 20_000; i++) {
      char[] text =
          ("2024-02-19T17:05:09.1234567891".substring(0, random.nextInt(15, 31))
                  + zones.get(i % zones.size()))
              .toCharArray();
      text[random.nextInt(text.length)] = "0139-:. Tx/+".charAt(random.nextInt(12));
      Object time = LabelAndTimeParser.quickTime(new String(text));
      if (time != null) {
        quick++;
        assertThat(time).isEqualTo(dates.parse(new String(text)));
      }
    }
    assertThat(quick).isGreaterThan(2000);
  }

  @Test
  void labelsThatASpreadsheetRespellsKeepOneSpelling() throws IOException {
    assertThat(
            Csv.column(
                folder,
                "31.01.2024#1,5#'=1+1#e\u0301#NA#1.2.10#1,000#",
                Field.Form.VALUE,
                Csv.UNSTATED))
        .containsExactly("2024-01-31", "1.5", "=1+1", "\u00e9", "NA", "1.2.10", "1,000", null);
  }
}

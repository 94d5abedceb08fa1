package org.bayesnodes.cli.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.data.table.Field;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the files here, a slash stands for a line end, and the columns n and e are used. */
class TotalRowsTest {
  @TempDir Path folder;

  private final Set<String> warnings = new HashSet<>();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          site,n,e/A,10,1.5/B,20,2/C,7,1/,37,4.5                 | 5 | 3
          site,n/A,10/B,20/C,7/,37                               | 5 | 3
          site,n,e/A,10,1.5/B,20,2/C,7,1/Kopā,37,4.5             | 5 | 3
          site,n,unused/A,10,1.5/B,20,2/C,7,1/Kopā,37,4.5        | 5 | 3
          day,n/1,10/2,20/3,7/Kopā,37                            | 5 | 3
          site,n/A,1/B,2/Gesamt,3                                | 4 | 2
          site,n/A,1/B,2/Итого:,3/Source: simulated,             | 4 | 3
          site,n/A,5/Total,5                                     | 3 | 1
          site,n/A,5/B,-3/Total,2                                | 4 | 2
          site,n,e/A,0,1/B,0,2/Total,0,3                         | 4 | 2
          site,n,e/A,10,0.3/B,20,0.3/C,7,0.3/Total,37,1.0        | 5 | 3
          site;n/A;1.000,25/B;2,5/Summe;1.002,7                  | 4 | 2
          site,n/Total,37/A,10/B,20/C,7                          | 2 | 3
          site,n/A,1/B,2/Total,3/C,0/Total,0/D,4/Total,4/Total,7 | 4 | 4
          site,n/A,9/site,n/A,1/B,2//Total,3                     | 7 | 3
          """)
  void aTotalIsRefusedSkippedOrKept(String text, int line, int others) throws IOException {
    assertThatThrownBy(() -> read(text, null))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("line " + line + " of d.csv is the total");
    assertThat(read(text, TotalRow.SKIP)).hasSize(others);
    assertThat(read(text, TotalRow.KEEP)).hasSizeGreaterThan(others);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n/1/2/3",
        "n/0/0/0",
        "n/1/2/3/6",
        "n/0/1/0/1/1/0/1/1/5",
        "n/1/1/2/4/8/16/32/64/128/256/512/1024/2048/4096/8192",
        "n,e/0,0/0.1111,0.2222/0.2222,0.4444/0.3333,0.6666",
        "n,e/0.111,0.222/0.444,0.888/0.222,0.444/0.777,1.554/0.333,0.666",
        "site,n/North,0/South,0/Total,0/West,1",
        "n/1000/2000/4000/7000",
        "n/8192/4096/2048/1024/1024",
        "n,e/1234,2.468/2468,4.936/3702,7.404",
        "site,n/A,1/B,2/,3",
        "site,n/A,10/B,20/C,7/D,37",
        "site,n/North,10/Total,7/South,20",
        "site,n/North,10/Total,10/South,20",
        "site,n/Total,10/North,10",
        "site,n/North,0/Total,0/South,0/West,1",
        "site,n,e/North,1,1/South,2,1/Total,3,1",
        "id,site,n/1,North,10/2,South,20/3,Total,7"
      })
  void ordinaryRowsAreNeitherRefusedNorSkipped(String text) throws IOException {
    List<List<Object>> all = read(text, TotalRow.KEEP);
    assertThat(read(text, null)).isEqualTo(all);
    assertThat(warnings).isEmpty();
    assertThat(read(text, TotalRow.SKIP)).isEqualTo(all);
    assertThat(warnings).isNotEmpty().allMatch(warning -> warning.contains("left none out"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "site,n/A,31/B,24/C,27/D,33/E,22/Kopā,137 | 6",
        "site,n,e/A,10,1/B,20,1/C,7,1/D,37,3 | 4"
      })
  void doubtfulEvidenceGivesAWarning(String text, int rows) throws IOException {
    assertThat(read(text, null)).hasSize(rows);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("line " + (rows + 1) + " of d.csv was used, but may be");
    assertThat(read(text, TotalRow.SKIP)).hasSize(rows - 1);
  }

  @Test
  void aTotalsLabelAmongTimesIsNamedAsATotal() throws IOException {
    CsvTable table = table("day,n/2026-03-01,4/2026-03-02,2/Total,6", null);
    assertThatThrownBy(() -> Csv.rows(table, Field.time(0), Field.number(1)))
        .hasMessageContaining("is the total");
  }

  @Test
  void rowsBelowASkippedOneKeepTheirLines() throws IOException {
    CsvTable table = table("site,n/A,1/B,2/Total,3/C,4", TotalRow.SKIP);
    Csv.rows(table, Field.number(1));
    assertThat(table.rowName(2)).isEqualTo("line 5 of d.csv");
  }

  @Test
  void skewedCountsPassAndTheirTotalsUnderAnUnknownLabelDoNot() throws IOException {
    Random random = new Random(5);
    for (int trial = 0; trial < 200; trial++) {
      StringBuilder text = new StringBuilder("site,n,e");
      long events = 0;
      long exposure = 0;
      for (int site = random.nextInt(8, 30); site > 0; site--) {
        long count = (long) Math.exp(2 + random.nextGaussian());
        int days = random.nextInt(1, 30);
        text.append("/s%d,%d,%d".formatted(site, count, days));
        events += count;
        exposure += days;
      }
      read(text.toString(), null);
      assertThat(warnings).isEmpty();
      String withTotal = text + "/Kopā," + events + "," + exposure;
      assertThat(read(withTotal, TotalRow.SKIP)).isEqualTo(read(text.toString(), TotalRow.KEEP));
    }
  }

  private List<List<Object>> read(String text, TotalRow action) throws IOException {
    CsvTable table = table(text, action);
    return Csv.rows(
        table,
        IntStream.range(0, table.schema().size())
            .filter(column -> table.schema().names().get(column).matches("n|e"))
            .mapToObj(Field::number)
            .toArray(Field[]::new));
  }

  private CsvTable table(String text, TotalRow action) throws IOException {
    Path file = Files.writeString(folder.resolve("d.csv"), text.replace('/', '\n'));
    CsvFormat format = new CsvFormat("--", UTF_8, null, null, null, null, action);
    return new CsvTable(file, "d.csv", format, List.of("n"), warnings::add);
  }
}

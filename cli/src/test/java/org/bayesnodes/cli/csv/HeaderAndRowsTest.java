package org.bayesnodes.cli.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.csv.CsvFormat.Separator;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderAndRowsTest {
  private static final List<List<Object>> CLEAN =
      List.of(List.of("A", 1.5), List.of("B c", 2000.0));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "site,n\nA,1.5\nB c,2000\n",
        "\ufeffsite,n\r\nA,1.5\r\nB c,2000",
        "\ufeff\"site\",\"n\"\r\"A\",\"1.5\"\r\"B c\",\"2000\"\r",
        "site;n\nA;1,5\nB c;2.000,0\n",
        "site\tn\nA\t1.5\nB c\t2e3\n",
        "site|n\nA|1.5\nB c|2 000\n",
        "site,n\nA,\"1,5\"\nB c,2000\n",
        " SITE , N \n A , 1.5\n \"B c\" , 2000\n",
        "\n\nsite,n\n\nA,1.5\n   \n,\nB c,2000\n,\n\n",
        "site,n,\nA,1.5,\nB c,2000\n",
        "sep=;\nsite;n\nA;1,5\nB c;2000\n",
        "Claims,\n,\nsite,n\nA,1.5\nB c,2000\n",
        "\"Big\" report\nsite,n\nA,1.5\nB c,2000\n",
        "Claims, by site, in March\nsite;n\nA;1,5\nB c;2000\n",
        "# Exported: 2026-03-01, by night\n# Source: a, b\nsite,n\nA,1.5\nB c,2000\n",
        "n,\"long\nnote\",site\n1.5,\"a,\"\"b\"\"\n\",A\n2000,,B c\n",
        "site,n\nA,1.5\n\ufeffsite,n\nB c,2000\n",
        "site,n\nA\u00a0,1.5\nB\u00a0c,2000\n",
        "site,x,n,x\nA,,1.5,\nB c,,2000,\n"
      })
  void readsLikeACleanFileWithOrWithoutKnownNames(String text) throws IOException {
    assertThat(siteAndCount(Csv.table(folder, text, Csv.UNSTATED, "n"))).isEqualTo(CLEAN);
    assertThat(siteAndCount(Csv.table(folder, text, Csv.UNSTATED))).isEqualTo(CLEAN);
  }

  static Stream<List<String>> refusals() {
    return Stream.of(
        List.of("site,n\nA,1\nB\n", "line 3 of d.csv has 1 cell"),
        List.of("site,n\nA,1\nB,2,5\n", "line 3 of d.csv has 3 cells"),
        List.of("n,site\n1,A\n2,\"B\n3,C\n", "line 3 of d.csv and is never closed"),
        List.of("site,n\nA,1\n\"B\"c,2\n", "Cannot split line 3 of d.csv"),
        List.of("site,n,n\nA,1,2\n", "'n' more than once"),
        List.of("site,n\nA,1\nB,2\nTotal,3\n", "line 4 of d.csv is the total"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void refusesWhatWouldBeMisread(List<String> textAndMessage) {
    assertThatThrownBy(
            () -> siteAndCount(Csv.table(folder, textAndMessage.get(0), Csv.UNSTATED, "n")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(textAndMessage.get(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16"})
  void refusesOtherEncodings(String encoding) throws IOException {
    Path file = Files.write(folder.resolve("d.csv"), "site,n\nAb,1\n".getBytes(encoding));
    if (encoding.startsWith("ISO")) {
      // Far below the part in which the header is sought.
      Files.write(
          file,
          ("A,1\n".repeat(300_000) + "Köln,1\n").getBytes(encoding),
          StandardOpenOption.APPEND);
    }
    assertThatThrownBy(
            () -> siteAndCount(new CsvTable(file, "d.csv", Csv.UNSTATED, List.of(), null)))
        .hasMessageContaining("d.csv is not UTF-8 text. Name its encoding, as in --encoding");
  }

  @Test
  void flagsSettleHeaderSeparatorAndTotals() throws IOException {
    String text = "n;site\nsite,n\nA,1.5\nB c,2000\nTotal,2001.5\n";
    CsvFormat skip = new CsvFormat("--", UTF_8, Separator.COMMA, 2, null, null, TotalRow.SKIP);
    CsvFormat keep = new CsvFormat("--", UTF_8, null, 2, null, null, TotalRow.KEEP);
    assertThat(siteAndCount(Csv.table(folder, text, skip, "n"))).isEqualTo(CLEAN);
    assertThat(siteAndCount(Csv.table(folder, text, keep, "n"))).hasSize(3);
  }

  @Test
  void aTableMayBeOpenedAgainAlsoAfterAPeek() throws IOException {
    CsvTable table = Csv.table(folder, "site,n\n" + "A,1\n".repeat(50_000), Csv.UNSTATED);
    List<Field> peek = List.of(Field.value(0));
    try (Table.Reader reader = table.open(peek)) {
      assertThat(reader.fill(Block.allocate(peek, 1))).isOne();
    }
    assertThat(siteAndCount(table)).hasSize(50_000).isEqualTo(siteAndCount(table));
  }

  @Test
  void aDataRowIsNotTakenForTheHeader() throws IOException {
    assertThat(Csv.table(folder, "site,n\nA,3\nB,4\n", Csv.UNSTATED, "3").schema().names())
        .containsExactly("site", "n");
  }

  @Test
  void oneColumnMayHoldDecimalCommasAndQuotedGaps() throws IOException {
    assertThat(Csv.rows(Csv.table(folder, "x\n1,5\n\"\"\n\n2,25\n", Csv.UNSTATED), Field.number(0)))
        .containsExactly(List.of(1.5), List.of(Double.NaN), List.of(2.25));
  }

  @Test
  void rowsAreNamedByTheirLines() throws IOException {
    CsvTable table =
        Csv.table(folder, "Title\nsite,n\nA,1\n\n\"B\nb\",2\nC,3\n", Csv.UNSTATED, "n");
    siteAndCount(table);
    assertThat(IntStream.range(0, 3).mapToObj(table::rowName))
        .containsExactly("line 3 of d.csv", "line 5 of d.csv", "line 7 of d.csv");
  }

  private static List<List<Object>> siteAndCount(CsvTable table) {
    return Csv.rows(
        table,
        Field.value(table.schema().indexOf("site")),
        Field.number(table.schema().indexOf("n")));
  }
}

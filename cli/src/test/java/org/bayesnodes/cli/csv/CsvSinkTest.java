package org.bayesnodes.cli.csv;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvSinkTest {
  @TempDir Path folder;

  @Test
  void doublesComeBackBitForBit() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    double[] values =
        DoubleStream.concat(
                DoubleStream.of(
                    1.234,
                    0,
                    -0.0,
                    0,
                    0x1p53,
                    -0x1p63,
                    Double.parseDouble("2e23"),
                    Double.MIN_VALUE,
                    Double.MAX_VALUE,
                    0.1,
                    0.1),
                random.longs(50_000).mapToDouble(Double::longBitsToDouble).filter(Double::isFinite))
            .toArray();
    String text =
        write(
            null,
            List.of(new Column("v", ColumnType.DOUBLE)),
            new Block(values.length, List.of(values)));
    assertThat(
            Csv.rows(Csv.table(folder, text, Csv.UNSTATED), Field.number(0)).stream()
                .map(row -> row.get(0))
                .toList())
        .isEqualTo(Arrays.stream(values).boxed().toList());
  }

  @Test
  void textComesBackAndNoCellStartsAFormula() throws IOException {
    SplittableRandom random = new SplittableRandom(2);
    String letters = "=+-@'\",;\t\n a1é";
    Object[] labels = new Object[5000];
    for (int i = 0; i < labels.length; i++) {
      StringBuilder label = new StringBuilder();
      random
          .ints(random.nextInt(5), 0, letters.length())
          .forEach(k -> label.append(letters.charAt(k)));
      labels[i] = (label + "z").strip();
    }
    List<Column> columns =
        List.of(new Column("=A1", ColumnType.TEXT), new Column("b", ColumnType.TEXT));
    String text = write(null, columns, new Block(labels.length, List.of(labels, labels)));

    CsvTable table = Csv.table(folder, text, Csv.UNSTATED);
    assertThat(table.schema().names()).containsExactly("=A1", "b");
    assertThat(Csv.rows(table, Field.value(0)).stream().map(row -> row.get(0)).toList())
        .isEqualTo(List.of(labels));
    assertThat(
            CsvReader.builder().ofCsvRecord(text).stream().flatMap(row -> row.getFields().stream()))
        .hasSize(2 * labels.length + 2)
        .noneMatch(cell -> "=+-@".indexOf(cell.charAt(0)) >= 0);
  }

  /** A long row is read a second time, while a short one travels with its handle. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1000})
  void passesCellsOnAndRespellsTheNumbersThatWereRead(int length) throws IOException {
    String more = "1".repeat(length);
    CsvTable table =
        Csv.table(folder, "x;note;z\n1,5;=1+1;-2.50" + more + "\n7;'@a;\"é,\"\"\"\n", Csv.UNSTATED);
    List<Field> fields = List.of(Field.number(0), Field.row());
    Block block = Block.allocate(fields, 2);
    try (Table.Reader reader = table.open(fields)) {
      reader.fill(block);
    }
    Block appended = new Block(2, List.of(new double[] {1, Double.NaN}, block.values(1)));
    assertThat(write(table, List.of(new Column("Flag", ColumnType.BOOLEAN)), appended))
        .isEqualTo("x,note,z,Flag\n1.5,'=1+1,-2.50" + more + ",true\n7,'@a,\"é,\"\"\",\n");
  }

  private static String write(CsvTable passed, List<Column> columns, Block block) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (CsvSink sink = new CsvSink(bytes, passed, new Schema(columns))) {
      sink.write(block);
      sink.finish();
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }
}

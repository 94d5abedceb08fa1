package org.bayesnodes.spark.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.unsafe.types.UTF8String;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.cli.csv.PassedRows;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.TextCensus;
import org.jspecify.annotations.Nullable;

/** One CSV file of several. */
final class CsvPart implements Part {
  private final List<String> warnings = new ArrayList<>();
  private final CsvTable table;
  private final int file;

  /** Refuses a file whose columns are not those of the first. */
  CsvPart(CsvFiles files, int file, Schema first) {
    this.file = file;
    table = files.open(file, warnings::add);
    if (!table.schema().equals(first)) {
      throw new InputException(
          "The file %s has the columns %s, but %s has %s. Give all the files the same header."
              .formatted(
                  files.name(file),
                  Words.names(table.schema().names()),
                  files.name(0),
                  Words.names(first.names())));
    }
  }

  @Override
  public Schema schema() {
    return table.schema();
  }

  @Override
  public long origin(long index) {
    return Origins.of(file, index);
  }

  @Override
  public String rowName(long index) {
    return table.rowName(index);
  }

  @Override
  public TextCensus census(int column, boolean zones) {
    return table.census(column, zones);
  }

  @Override
  public List<String> warnings() {
    return warnings;
  }

  @Override
  public Reader open(List<Field> fields) {
    Reader reader = table.open(fields);
    int slot = fields.indexOf(Field.row());
    if (slot < 0) {
      return reader;
    }
    PassedRows passed = new PassedRows(table);
    UnsafeProjection projection = UnsafeProjection.create(SparkTypes.struct(schema()));
    return new BlockReader(
        block -> {
          int size = reader.fill(block);
          @Nullable Object[] handles = block.values(slot);
          for (int i = 0; i < size; i++) {
            Object[] cells =
                passed.texts(Objects.requireNonNull(handles[i]), schema().size()).stream()
                    .map(cell -> cell.isEmpty() ? null : UTF8String.fromString(cell))
                    .toArray();
            handles[i] = projection.apply(new GenericInternalRow(cells)).copy().getBytes();
          }
          return size;
        },
        () -> {
          reader.close();
          passed.close();
        });
  }
}

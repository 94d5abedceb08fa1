package org.bayesnodes.checks.nodes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;

/** Plain Java values for core to read and write, so that it can be asked without the plugin. */
record CoreTable(Schema schema, List<List<Object>> rows) implements Table, Sink {
  CoreTable(Schema schema) {
    this(schema, new ArrayList<>());
  }

  List<Object> column(String name) {
    return rows.stream().map(row -> row.get(schema.indexOf(name))).toList();
  }

  @Override
  public void write(Block block) {
    for (int row = 0; row < block.size(); row++) {
      int i = row;
      rows.add(
          IntStream.range(0, schema.size())
              .mapToObj(c -> block.holdsNumbers(c) ? block.numbers(c)[i] : block.values(c)[i])
              .toList());
    }
  }

  @Override
  public String rowName(long index) {
    return "row " + index;
  }

  @Override
  public Reader open(List<Field> fields) {
    return new Reader() {
      private int next;

      @Override
      public int fill(Block block) {
        int size = Math.min(block.size(), rows.size() - next);
        for (int i = 0; i < size; i++, next++) {
          for (int slot = 0; slot < fields.size(); slot++) {
            Field field = fields.get(slot);
            if (field.form() == Field.Form.NUMBER) {
              block.numbers(slot)[i] = (Double) rows.get(next).get(field.column());
            } else if (field.form() != Field.Form.ROW) {
              block.values(slot)[i] = rows.get(next).get(field.column());
            }
          }
        }
        return size;
      }

      @Override
      public double fraction() {
        return Double.NaN;
      }

      @Override
      public void close() {}
    };
  }
}

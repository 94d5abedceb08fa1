package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;

/** A table in arrays: core's input, or a sink that keeps a copy of all that core writes. */
final class MemoryTable implements Table, Sink {
  private final Schema schema;
  private final List<Block> blocks = new ArrayList<>();

  MemoryTable(Schema schema) {
    this.schema = schema;
  }

  static MemoryTable of(Data data) {
    MemoryTable table = new MemoryTable(data.schema());
    List<Field> fields =
        IntStream.range(0, table.schema.size())
            .mapToObj(
                c -> table.schema.column(c).type().isNumeric() ? Field.number(c) : Field.value(c))
            .toList();
    Block block = Block.allocate(fields, data.rows());
    int[] row = {0};
    data.stream()
        .forEach(
            cells -> {
              for (int c = 0; c < cells.size(); c++) {
                if (cells.get(c) instanceof Number number) {
                  block.numbers(c)[row[0]] = number.doubleValue();
                } else {
                  block.values(c)[row[0]] = cells.get(c);
                }
              }
              row[0]++;
            });
    table.blocks.add(block);
    return table;
  }

  /**
   * Makes each text a new object, so that no run gains from the hash codes an earlier one cached.
   */
  void renewText() {
    for (Block block : blocks) {
      for (int c = 0; c < block.width(); c++) {
        for (int row = 0; !block.holdsNumbers(c) && row < block.size(); row++) {
          if (block.values(c)[row] instanceof String text) {
            block.values(c)[row] = String.valueOf(text.toCharArray());
          }
        }
      }
    }
  }

  int size() {
    return blocks.stream().mapToInt(Block::size).sum();
  }

  double[] numbers(String column) {
    return whole(Field.number(schema.indexOf(column))).numbers(0);
  }

  List<String> texts(String column) {
    return Arrays.stream(whole(Field.value(schema.indexOf(column))).values(0))
        .map(String::valueOf)
        .toList();
  }

  private Block whole(Field field) {
    Block block = Block.allocate(List.of(field), size());
    try (Reader reader = open(List.of(field))) {
      return block.head(reader.fill(block));
    }
  }

  @Override
  public void write(Block block) {
    List<Object> slots = new ArrayList<>();
    for (int c = 0; c < schema.size(); c++) {
      slots.add(
          block.holdsNumbers(c)
              ? Arrays.copyOf(block.numbers(c), block.size())
              : Arrays.copyOf(block.values(c), block.size()));
    }
    blocks.add(new Block(block.size(), slots));
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public String rowName(long index) {
    return "row " + index;
  }

  @Override
  public Reader open(List<Field> fields) {
    return new Reader() {
      private int current;
      private int offset;

      @Override
      public int fill(Block target) {
        int filled = 0;
        while (filled < target.size() && current < blocks.size()) {
          Block source = blocks.get(current);
          int rows = Math.min(target.size() - filled, source.size() - offset);
          for (int slot = 0; slot < fields.size(); slot++) {
            Field field = fields.get(slot);
            if (field.form() != Field.Form.ROW) {
              copy(source, field.column(), target, slot, filled, rows);
            }
          }
          filled += rows;
          offset += rows;
          if (offset == source.size()) {
            current++;
            offset = 0;
          }
        }
        return filled;
      }

      private void copy(Block source, int column, Block target, int slot, int at, int rows) {
        if (target.holdsNumbers(slot)) {
          System.arraycopy(source.numbers(column), offset, target.numbers(slot), at, rows);
        } else if (!source.holdsNumbers(column)) {
          System.arraycopy(source.values(column), offset, target.values(slot), at, rows);
        } else {
          for (int i = 0; i < rows; i++) {
            target.values(slot)[at + i] =
                boxed(source.numbers(column)[offset + i], schema.column(column).type());
          }
        }
      }

      @Override
      public double fraction() {
        return Double.NaN;
      }

      @Override
      public void close() {}
    };
  }

  private static Object boxed(double number, ColumnType type) {
    return switch (type) {
      case INT -> Integer.valueOf((int) number);
      case LONG -> Long.valueOf((long) number);
      default -> Double.valueOf(number);
    };
  }
}

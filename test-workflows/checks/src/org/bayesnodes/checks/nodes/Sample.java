package org.bayesnodes.checks.nodes;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnDomainCreator;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** A small table that every node can use, and ways to spoil it. */
public record Sample(Map<String, Cells> columns) {
  static final int ROWS = 12;

  record Cells(DataColumnSpec spec, List<DataCell> values) {}

  /** Two sites. The numbers are whole, so y is also a count, and x an exposure. */
  static Sample clean(int rows) {
    return new Sample(Map.of())
        .with("site", StringCell.TYPE, rows, row -> new StringCell(row % 2 == 0 ? "a" : "b"))
        .with("trials", DoubleCell.TYPE, rows, row -> new DoubleCell(20))
        .with("time", IntCell.TYPE, rows, IntCell::new)
        .with("x", DoubleCell.TYPE, rows, row -> new DoubleCell(1 + row % 13))
        .with("y", DoubleCell.TYPE, rows, row -> new DoubleCell(row % 13 + row % 5))
        .with("w", DoubleCell.TYPE, rows, row -> new DoubleCell(1 + row % 3));
  }

  /** A node's output table. */
  public static Sample of(Placed node, int port) {
    Map<String, Cells> columns = new LinkedHashMap<>();
    for (DataColumnSpec spec : node.spec(port)) {
      columns.put(spec.getName(), new Cells(spec, node.column(port, spec.getName())));
    }
    return new Sample(columns);
  }

  int size() {
    return columns.values().stream().mapToInt(cells -> cells.values.size()).max().orElse(0);
  }

  List<DataCell> column(String name) {
    return columns.get(name).values;
  }

  public Sample without(String... names) {
    Map<String, Cells> kept = new LinkedHashMap<>(columns);
    kept.keySet().removeAll(List.of(names));
    return new Sample(kept);
  }

  Sample reversed() {
    List<String> names = new ArrayList<>(columns.keySet());
    Collections.reverse(names);
    Map<String, Cells> reversed = new LinkedHashMap<>();
    names.forEach(name -> reversed.put(name, columns.get(name)));
    return new Sample(reversed);
  }

  Sample twice() {
    return each(
        cells ->
            new Cells(
                cells.spec, Stream.concat(cells.values.stream(), cells.values.stream()).toList()));
  }

  Sample withoutColumns() {
    return without(columns.keySet().toArray(String[]::new));
  }

  public Sample rows(IntPredicate keep) {
    int[] kept = IntStream.range(0, size()).filter(keep).toArray();
    return each(
        cells -> new Cells(cells.spec, IntStream.of(kept).mapToObj(cells.values::get).toList()));
  }

  Sample with(String name, int row, DataCell cell) {
    DataType type = columns.get(name).spec.getType();
    return with(name, type, size(), index -> index == row ? cell : column(name).get(index));
  }

  Sample retyped(String name, DataType type, DoubleFunction<DataCell> cell) {
    return with(
        name,
        type,
        size(),
        row -> cell.apply(((DoubleValue) column(name).get(row)).getDoubleValue()));
  }

  Sample allMissing() {
    return each(cells -> new Cells(cells.spec, nCopies(size(), DataType.getMissingCell())));
  }

  /** Every column of numbers claims these bounds, and every other the one value "gone". */
  Sample withDomains(int lower, int upper) {
    return each(
        cells -> {
          DataColumnSpecCreator spec = new DataColumnSpecCreator(cells.spec);
          spec.setDomain(
              (cells.spec.getType().isCompatible(DoubleValue.class)
                      ? new DataColumnDomainCreator(new IntCell(lower), new IntCell(upper))
                      : new DataColumnDomainCreator(new DataCell[] {new StringCell("gone")}))
                  .createDomain());
          return new Cells(spec.createSpec(), cells.values);
        });
  }

  public Placed placeOn(Canvas canvas) {
    Collection<Cells> all = columns.values();
    return canvas.add(
        new TableSource(
            new DataTableSpec(all.stream().map(Cells::spec).toArray(DataColumnSpec[]::new)),
            size(),
            row -> all.stream().map(cells -> cells.values.get(row)).toArray(DataCell[]::new)));
  }

  /** The values by column, for comparisons. */
  Map<String, List<DataCell>> values() {
    Map<String, List<DataCell>> values = new LinkedHashMap<>();
    columns.forEach((name, cells) -> values.put(name, cells.values));
    return values;
  }

  public Sample with(String name, DataType type, int rows, IntFunction<DataCell> cell) {
    Map<String, Cells> changed = new LinkedHashMap<>(columns);
    changed.put(
        name,
        new Cells(
            new DataColumnSpecCreator(name, type).createSpec(),
            IntStream.range(0, rows).mapToObj(cell).toList()));
    return new Sample(changed);
  }

  /** The same cells under another spec of the same name. */
  Sample with(DataColumnSpec spec) {
    Map<String, Cells> changed = new LinkedHashMap<>(columns);
    changed.put(spec.getName(), new Cells(spec, column(spec.getName())));
    return new Sample(changed);
  }

  private Sample each(UnaryOperator<Cells> change) {
    Map<String, Cells> changed = new LinkedHashMap<>(columns);
    changed.replaceAll((name, cells) -> change.apply(cells));
    return new Sample(changed);
  }
}

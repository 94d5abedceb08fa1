package org.bayesnodes.spark.table;

import java.util.List;
import java.util.function.Consumer;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;

/**
 * What is needed to read {@link Cargo} as a table again.
 *
 * @param fields those that the rows were read in
 */
public record Manifest(Schema schema, List<Field> fields) {
  /** A table of these rows. It can be opened as often as they can be iterated. */
  public Part table(Iterable<Cargo> cargo, Origins origins) {
    return new CargoPart(this, cargo, origins);
  }

  /** The fields in which this work reads a table with these columns. The work goes no further. */
  public static Manifest wantedBy(Schema schema, Consumer<Table> work) {
    try {
      work.accept(new Probe(schema));
    } catch (Opened opened) {
      return new Manifest(schema, opened.fields);
    }
    throw new IllegalStateException("The table was not read");
  }

  private record Probe(Schema schema) implements Table {
    @Override
    public Reader open(List<Field> fields) {
      throw new Opened(fields);
    }

    @Override
    public String rowName(long index) {
      throw new IndexOutOfBoundsException(index);
    }
  }

  private static final class Opened extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient List<Field> fields;

    Opened(List<Field> fields) {
      super(null, null, false, false);
      this.fields = fields;
    }
  }
}

package org.bayesnodes.spark.table;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.table.TextCensus;
import org.bayesnodes.spark.ship.Parcel;

/** A table whose rows stay on the executors. The position of a row is its origin. */
record Outline(Source source) implements Table {
  /** The most partitions that are asked, where the first has too few cells for a census. */
  private static final int ASKED = 256;

  @Override
  public Schema schema() {
    return source.schema();
  }

  @Override
  public Reader open(List<Field> fields) {
    throw new UnsupportedOperationException("The driver reads no rows");
  }

  @Override
  public String rowName(long origin) {
    return source.origins().name(origin);
  }

  @Override
  public TextCensus census(int column, boolean zones) {
    JavaRDD<Parcel<TextCensus>> parts =
        source
            .parts(List.of(Field.value(column)))
            .map(part -> new Parcel<>(part.census(column, zones)))
            .filter(census -> census.get().verdict() != TextCensus.Spelling.MISSING);
    TextCensus census = sum(parts.take(1), zones);
    return census.isComplete() ? census : sum(parts.take(ASKED), zones);
  }

  private static TextCensus sum(List<Parcel<TextCensus>> parts, boolean zones) {
    TextCensus census = new TextCensus(zones);
    for (int i = 0; i < parts.size() && !census.isComplete(); i++) {
      census.add(parts.get(i).get());
    }
    return census;
  }
}

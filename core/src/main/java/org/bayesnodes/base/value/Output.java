package org.bayesnodes.base.value;

import java.util.List;

/**
 * A column that we write. It is declared once, and the table and the node's description both follow
 * from that.
 *
 * @param description continues "Name: ", as plain text
 */
public record Output(String name, Type type, String description) {
  /** What the cells hold. */
  public enum Type {
    NUMBER,
    INT,
    LONG,
    BOOLEAN,
    TEXT,
    /** Whatever the time column holds. */
    TIME
  }

  public static Output number(String name, String description) {
    return new Output(name, Type.NUMBER, description);
  }

  public static Output whole(String name, String description) {
    return new Output(name, Type.LONG, description);
  }

  public static Output text(String name, String description) {
    return new Output(name, Type.TEXT, description);
  }

  /** The same column, of whole numbers where they are {@code discrete}. */
  public Output wholeIf(boolean discrete) {
    return discrete ? whole(name, description) : this;
  }

  public static List<String> names(List<Output> outputs) {
    return outputs.stream().map(Output::name).toList();
  }
}

package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct values of one group column, matching them by value across column types. */
final class KeyCodes {
  private static final Object MISSING = new Object();

  private final Column column;

  /** Holds each value's plain form, and each spelling that was seen, which makes one look-up do. */
  private final CodeMap codes = new CodeMap();

  private final List<@Nullable Object> labels = new ArrayList<>();

  private final StoredKeys storedKeys = new StoredKeys();

  private boolean hasLongIds;

  KeyCodes(Column column) {
    this.column = column;
  }

  /** Each value's code; for a new value, the next one, or -1 if the source may not add any. */
  int[] codes(PackedKeys values, Groups.Source source) {
    int[] found = new int[values.size()];
    for (int i = 0; i < found.length; i++) {
      int known = codes.get(values, i);
      found[i] = known >= 0 ? known : codeOfNewSpelling(values, i, source);
    }
    return found;
  }

  private int codeOfNewSpelling(PackedKeys values, int i, Groups.Source source) {
    Object value = values.keys[i];
    Object label = value == null || CellTypes.isMissing(value) ? null : convert(value, source);
    Object plain = label == null ? MISSING : plain(label);
    if (plain.equals(value)) {
      return newCode(label, values, i, source);
    }
    PackedKeys packed = PackedKeys.of(plain);
    int known = codes.get(packed, 0);
    int code = known >= 0 ? known : newCode(label, packed, 0, source);
    if (code >= 0 && value != null) {
      codes.add(values, i, code);
    }
    return code;
  }

  /** The code of a new value, whose plain form is key i; -1 if the source may not add any. */
  private int newCode(@Nullable Object label, PackedKeys plain, int i, Groups.Source source) {
    if (mayBeRewritten()) {
      refuseRewritten(Objects.requireNonNull(plain.keys[i]), source);
    }
    if (source == Groups.Source.QUERY) {
      return -1;
    }
    codes.add(plain, i, labels.size());
    labels.add(label);
    hasLongIds = hasLongIds || LongIds.checksum(label) != 0;
    return labels.size() - 1;
  }

  private Object convert(Object value, Groups.Source source) {
    Object converted = CellTypes.convert(value, column.type());
    if (converted == null) {
      throw new InputException(
          "The value '%s' of group column '%s' in the %s cannot be matched safely, because the other table holds %s there. Give the column the same type in both tables, for instance in the reader node."
              .formatted(
                  value,
                  column.name(),
                  source == Groups.Source.STORED ? "posterior" : "data",
                  column.type().description()));
    }
    return converted;
  }

  /** Blanks around text do not count, since CSV readers drop them. */
  private Object plain(Object label) {
    if (label instanceof String text) {
      String stripped = text.strip();
      return column.type() == ColumnType.UNTYPED ? Names.level(stripped) : stripped;
    }
    return label instanceof Double number ? Double.valueOf(number + 0.0) : label; // -0.0 is 0.0
  }

  private void refuseRewritten(Object key, Groups.Source source) {
    if (source == Groups.Source.STORED) {
      storedKeys.add(key);
      return;
    }
    Object twin = storedKeys.twinOf(key);
    if (twin != null) {
      throw new InputException(
          "Group column '%s' holds '%s' in the data and '%s' in the posterior, which may be the same group, rewritten when the posterior was stored. If so, restore the spelling, and store such keys as text. If not, rename one."
              .formatted(column.name(), key, twin));
    }
  }

  /** One for all labels that are matched with each other, or refused as each other's twins. */
  int hash(@Nullable Object label) {
    if (label == null) {
      return 0;
    }
    return (mayBeRewritten() ? StoredKeys.likeness(plain(label)) : plain(label)).hashCode();
  }

  private boolean mayBeRewritten() {
    return column.type() == ColumnType.UNTYPED || column.type() == ColumnType.LONG;
  }

  @Nullable Object label(int code) {
    return labels.get(code);
  }

  /** The {@link LongIds} checksum. Most columns have none, which spares a visit to the label. */
  int longIds(@Nullable Object label) {
    return hasLongIds ? LongIds.checksum(label) : 0;
  }

  int size() {
    return labels.size();
  }
}

package org.bayesnodes.data.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Names;

/** Numbers a category's levels in the order of their first appearance. */
public final class LevelCodes implements Encoder {
  /** The most levels that one scan remembers, over all groups. */
  public static final int LIMIT = 100_000;

  private final boolean lasting;
  private final Map<String, Integer> codes = new HashMap<>();

  /** Entries are only ever added, so a view of the first ones may be read by another thread. */
  private String[] names = new String[16];

  /** Unless the codes are {@code lasting}, they hold only within a block, and have no limit. */
  public LevelCodes(boolean lasting) {
    this.lasting = lasting;
  }

  @Override
  public Field.Form form() {
    return Field.Form.VALUE;
  }

  @Override
  public void startBlock() {
    if (!lasting) {
      codes.clear();
      names = new String[16];
    }
  }

  @Override
  public double encode(Object cell) {
    String name =
        cell instanceof Double number ? Words.number(number) : Names.level(cell.toString());
    Integer known = codes.get(name);
    if (known != null) {
      return known;
    }
    int code = codes.size();
    if (code == LIMIT) {
      return Double.NaN;
    }
    names = code < names.length ? names : Arrays.copyOf(names, 2 * code);
    names[code] = name;
    codes.put(name, code);
    return code;
  }

  @Override
  public String objection() {
    return "the column has more than %s, so it is an id and no category. Leave it out of the predictors."
        .formatted(Words.count(LIMIT, "level"));
  }

  @Override
  public List<String> levels() {
    return Arrays.asList(names).subList(0, codes.size());
  }
}

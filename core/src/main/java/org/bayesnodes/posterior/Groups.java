package org.bayesnodes.posterior;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** Numbers the groups of one run from 0, in order of first appearance. */
public final class Groups {
  /** Where rows come from. */
  public enum Source {
    /** A posterior table. */
    STORED,
    /** Observations, which may bring new groups. */
    DATA,
    /** Rows that only look groups up. An unknown group gets -1. */
    QUERY
  }

  private final GroupColumns columns;
  private final List<KeyCodes> keys;

  /** For each column after the first: numbers the pairs of (number so far, this column's code). */
  private final List<Map<Long, Integer>> pairs = new ArrayList<>();

  private final List<List<Long>> pairsInOrder = new ArrayList<>();

  public Groups(GroupColumns columns) {
    this.columns = columns;
    keys = columns.links().stream().map(link -> new KeyCodes(link.output())).toList();
    for (int i = 1; i < keys.size(); i++) {
      pairs.add(new HashMap<>());
      pairsInOrder.add(new ArrayList<>());
    }
  }

  /** A scan whose first slots are the group columns. */
  public Scan scan(Table table, Source source) {
    Scan scan = new Scan(table);
    for (GroupColumns.Link link : columns.links()) {
      int column = source == Source.STORED ? link.stored() : link.data();
      if (column >= 0) {
        scan.add(Field.value(column));
      }
    }
    return scan;
  }

  /** The group of each row in a block of such a scan. */
  public int[] of(Block block, Source source) {
    if (source == Source.STORED) {
      columns.requireMatch();
    }
    int[] groups = new int[block.size()];
    for (int c = 0; c < keys.size(); c++) {
      KeyCodes codes = keys.get(c);
      @Nullable Object[] values = block.values(c);
      for (int i = 0; i < groups.length; i++) {
        int code = codes.code(values[i], source);
        groups[i] = c == 0 ? code : pair(c - 1, groups[i], code, source);
      }
    }
    return groups;
  }

  private int pair(int level, int sofar, int code, Source source) {
    if (sofar < 0 || code < 0) {
      return -1;
    }
    long pair = ((long) sofar << 32) | code;
    // The odd factor keeps pairs distinct, and spreads what Long.hashCode would fold together.
    Long key = pair * 0x9E3779B97F4A7C15L;
    Integer known = pairs.get(level).get(key);
    if (known != null || source == Source.QUERY) {
      return known == null ? -1 : known;
    }
    List<Long> order = pairsInOrder.get(level);
    pairs.get(level).put(key, order.size());
    order.add(pair);
    return order.size() - 1;
  }

  /** How many groups there are. Without group columns there is always one. */
  public int size() {
    return switch (keys.size()) {
      case 0 -> 1;
      case 1 -> keys.get(0).size();
      default -> pairsInOrder.get(keys.size() - 2).size();
    };
  }

  private @Nullable Object label(int group, int column) {
    int sofar = group;
    for (int c = keys.size() - 1; c > column; c--) {
      sofar = (int) (pairsInOrder.get(c - 1).get(sofar) >> 32);
    }
    return keys.get(column)
        .label(column == 0 ? sofar : pairsInOrder.get(column - 1).get(sofar).intValue());
  }

  /** Starts an output row with the group's values. */
  public BlockBuilder start(BlockBuilder rows, int group) {
    for (int c = 0; c < keys.size(); c++) {
      rows.value(label(group, c));
    }
    return rows;
  }

  /** The group's values, for a picture; empty without group columns. */
  public String title(int group) {
    return IntStream.range(0, keys.size())
        .mapToObj(c -> spell(label(group, c)))
        .collect(Collectors.joining(", "));
  }

  private static String spell(@Nullable Object label) {
    return label instanceof Double number
        ? Words.number(number)
        : Objects.toString(label, "(missing)");
  }

  /** The group as a message names it. */
  public String name(int group) {
    return keys.isEmpty() ? "the data" : "group '" + title(group) + "'";
  }
}

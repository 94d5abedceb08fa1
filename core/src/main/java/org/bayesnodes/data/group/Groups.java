package org.bayesnodes.data.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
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

  private record Pair(int sofar, int code) {}

  private final GroupColumns columns;
  private final List<KeyCodes> keys;

  /** For each column after the first: numbers the pairs of (number so far, this column's code). */
  private final List<CodeMap> pairs = new ArrayList<>();

  private final List<List<Pair>> pairsInOrder = new ArrayList<>();

  public Groups(GroupColumns columns) {
    this.columns = columns;
    keys = columns.links().stream().map(link -> new KeyCodes(link.output())).toList();
    for (int i = 1; i < keys.size(); i++) {
      pairs.add(new CodeMap());
      pairsInOrder.add(new ArrayList<>());
    }
  }

  public GroupColumns columns() {
    return columns;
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
    return prepare(block, source).get();
  }

  /**
   * Does the part of {@link #of} that any thread can do ahead, and gives the rest to do in order.
   */
  public Supplier<int[]> prepare(Block block, Source source) {
    List<PackedKeys> packed =
        IntStream.range(0, keys.size())
            .mapToObj(c -> new PackedKeys(block.values(c), block.size()))
            .toList();
    return () -> of(packed, block.size(), source);
  }

  private int[] of(List<PackedKeys> packed, int rows, Source source) {
    int[] groups = keys.isEmpty() ? new int[rows] : keys.get(0).codes(packed.get(0), source);
    for (int c = 1; c < keys.size(); c++) {
      groups = pair(c - 1, groups, keys.get(c).codes(packed.get(c), source), source);
    }
    return groups;
  }

  /** The number of each row's pair of its number so far and the next column's code. */
  private int[] pair(int level, int[] sofar, int[] codes, Source source) {
    PackedKeys wanted = new PackedKeys(sofar, codes);
    CodeMap known = pairs.get(level);
    List<Pair> order = pairsInOrder.get(level);
    int[] numbers = new int[wanted.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = known.get(wanted, i);
      if (numbers[i] < 0 && source != Source.QUERY) {
        numbers[i] = order.size();
        known.add(wanted, i, numbers[i]);
        order.add(new Pair(sofar[i], codes[i]));
      }
    }
    return numbers;
  }

  /**
   * Where the run of rows with the group of row {@code from} ends, but no later than {@code limit}.
   */
  public static int runEnd(int[] groups, int from, int limit) {
    if (from + 1 >= limit || groups[from + 1] != groups[from]) {
      return from + 1;
    }
    int change = Arrays.mismatch(groups, from, limit - 1, groups, from + 1, limit);
    return change < 0 ? limit : from + change + 1;
  }

  /** How many groups there are. Without group columns there is always one. */
  public int size() {
    return switch (keys.size()) {
      case 0 -> 1;
      case 1 -> keys.get(0).size();
      default -> pairsInOrder.get(keys.size() - 2).size();
    };
  }

  /** The group's value in one of the group columns; null where it is missing. */
  public @Nullable Object label(int group, int column) {
    int sofar = group;
    for (int c = keys.size() - 1; c > column; c--) {
      sofar = pairsInOrder.get(c - 1).get(sofar).sofar();
    }
    return keys.get(column)
        .label(column == 0 ? sofar : pairsInOrder.get(column - 1).get(sofar).code());
  }

  /** The group's values. */
  public @Nullable Object[] key(int group) {
    @Nullable Object[] key = new Object[keys.size()];
    for (int c = 0; c < key.length; c++) {
      key[c] = label(group, c);
    }
    return key;
  }

  /** The group of each {@link #key}, which another run of the same columns has given. */
  public int[] of(List<@Nullable Object[]> others) {
    List<Object[]> slots =
        IntStream.range(0, keys.size())
            .mapToObj(c -> others.stream().map(key -> key[c]).toArray())
            .toList();
    return of(new Block(others.size(), slots), Source.DATA);
  }

  /**
   * A hash code that is the same on every machine, for every spelling of the group, and for the
   * keys that storage may have turned it into.
   */
  public int hash(int group) {
    long hash = 0;
    for (int c = 0; c < keys.size(); c++) {
      hash = Hashes.next(hash, keys.get(c).hash(label(group, c)));
    }
    return Long.hashCode(hash);
  }

  /** Starts an output row with the group's values. */
  public BlockBuilder start(BlockBuilder rows, int group) {
    for (int c = 0; c < keys.size(); c++) {
      rows.value(label(group, c));
    }
    return rows;
  }

  /** A checksum of the long numbers among the group's values; 0 if it has none. */
  public int longIds(int group) {
    int checksum = 0;
    for (int c = 0; c < keys.size(); c++) {
      checksum += keys.get(c).longIds(label(group, c));
    }
    return checksum;
  }

  /** The group's values, for a picture; empty without group columns. */
  public String title(int group) {
    return IntStream.range(0, keys.size())
        .mapToObj(c -> spell(label(group, c)))
        .collect(Collectors.joining(", "));
  }

  /** The group's values with their columns' names, for a panel of its own. */
  public String heading(int group) {
    List<String> names = columns().names();
    return IntStream.range(0, keys.size())
        .mapToObj(c -> names.get(c) + " = " + spell(label(group, c)))
        .collect(Collectors.joining(", "));
  }

  /** A group's value, as a picture or a message shows it. */
  public static String spell(@Nullable Object label) {
    return label instanceof Double number
        ? Words.number(number)
        : Objects.toString(label, "(missing)");
  }

  /** The group as a message names it. */
  public String name(int group) {
    return keys.isEmpty() ? "the data" : "group '" + title(group) + "'";
  }
}

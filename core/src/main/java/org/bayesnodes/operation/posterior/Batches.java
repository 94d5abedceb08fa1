package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a posterior remembers of the batches of rows that went into it.
 *
 * @param sum the sum of their hash codes, which tells the table from others of the same model; 0
 *     where its rows could not
 * @param runs at least how many runs have brought rows
 * @param recent the stamps of the newest batches that were too rich to come again by chance, with
 *     the newest first
 */
public record Batches(int sum, int runs, List<Integer> recent) {
  /** Stands for a table with data, of whose batches nothing is known. */
  static final Batches UNKNOWN = new Batches(0, 1, List.of());

  /** Two weeks of nights. Every Model cell repeats their stamps. */
  private static final int REMEMBERED = 14;

  /** The batches of all these tables, in any order. */
  public static Batches of(Set<Batches> tables) {
    List<Integer> recent =
        IntStream.range(0, REMEMBERED)
            .boxed()
            .flatMap(
                age ->
                    tables.stream()
                        .filter(table -> age < table.recent.size())
                        .map(table -> table.recent.get(age))
                        .sorted())
            .distinct()
            .limit(REMEMBERED)
            .toList();
    // The tables may share a history, so their runs cannot simply be added up.
    int runs = tables.stream().mapToInt(table -> table.runs + tables.size() - 1).max().orElse(0);
    return new Batches(tables.stream().mapToInt(Batches::sum).sum(), runs, recent);
  }

  /** These and one more, with this hash code and perhaps a stamp. */
  public Batches followedBy(int hash, @Nullable Integer stamp) {
    return new Batches(
        sum + hash,
        runs + 1,
        Stream.concat(Stream.ofNullable(stamp), recent.stream())
            .distinct()
            .limit(REMEMBERED)
            .toList());
  }
}

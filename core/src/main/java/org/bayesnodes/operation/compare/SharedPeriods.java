package org.bayesnodes.operation.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.data.time.Periods;

/** A lineup's groups as they compare within the periods that they share. */
final class SharedPeriods {
  /** Where no group has this much of its data in shared periods, the user may not mean them. */
  private static final double NOTABLE_SHARE = 0.25;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Linked(int[] groups, PeriodFit fit) {}

  private final List<Contender> contenders;
  private final List<Linked> sets = new ArrayList<>();
  private final List<Integer> apart = new ArrayList<>();
  private boolean slight;

  /** Groups without periods, or all in one, keep their totals. */
  SharedPeriods(List<Contender> contenders, List<Periods> periods, double halfLife) {
    this.contenders = contenders;
    if (periods.size() > 1) {
      PeriodTable table = PeriodTable.of(periods, halfLife);
      if (table.periods() > 1) {
        fit(table);
      }
    }
  }

  private void fit(PeriodTable sums) {
    PeriodFit.Scale scale = scale(sums);
    PeriodTable table = scale == PeriodFit.Scale.FACTOR_ON_REST ? sums.mirrored() : sums;
    int[] shared = table.shared();
    int[] all = IntStream.range(0, table.periods()).toArray();
    slight =
        shared.length > 0
            && IntStream.range(0, table.groups())
                .allMatch(g -> table.size(g, shared) < NOTABLE_SHARE * table.size(g, all));
    List<int[]> linked = table.linked(shared);
    int[] largest = linked.stream().max(Comparator.comparingInt(set -> set.length)).orElseThrow();
    for (int[] set : linked) {
      if (set != largest || set.length == 1) {
        Arrays.stream(set).filter(g -> table.size(g, all) > 0).forEach(apart::add);
      }
    }
    // A period without events says nothing of the factors between groups.
    int[] telling =
        Arrays.stream(shared)
            .filter(
                p ->
                    scale == PeriodFit.Scale.SUM
                        || Arrays.stream(table.totals()).anyMatch(row -> row[p] > 0))
            .toArray();
    for (int[] set : table.linked(telling)) {
      if (set.length > 1) {
        int[] own =
            Arrays.stream(telling)
                .filter(p -> Arrays.stream(set).anyMatch(g -> table.sizes()[g][p] > 0))
                .toArray();
        List<Contender> members = Arrays.stream(set).mapToObj(contenders::get).toList();
        sets.add(new Linked(set, new PeriodFit(table.part(set, own), members, scale)));
      }
    }
  }

  /** A share above a half has little room to be multiplied, and what it lacks has much. */
  private PeriodFit.Scale scale(PeriodTable table) {
    if (Arrays.stream(table.totals()).flatMapToDouble(Arrays::stream).anyMatch(sum -> sum < 0)) {
      return PeriodFit.Scale.SUM;
    }
    double size = contenders.stream().mapToDouble(Contender::size).sum();
    double total = Arrays.stream(table.totals()).flatMapToDouble(Arrays::stream).sum();
    return total > contenders.get(0).most() * size / 2
        ? PeriodFit.Scale.FACTOR_ON_REST
        : PeriodFit.Scale.FACTOR;
  }

  /** The positions of the groups that no periods link to most of the others. */
  List<Integer> apart() {
    return apart;
  }

  /** Whether little of any group's data lies in the shared periods. */
  boolean areSlight() {
    return slight;
  }

  /** Whether any group's periods count. */
  boolean count() {
    return !sets.isEmpty();
  }

  /**
   * The groups, as independent estimates whose contrasts with one of them have the right variance.
   * Where a set of linked groups lacks that reference, its largest stands in.
   */
  List<Contender> seenFrom(int reference) {
    List<Contender> adjusted = new ArrayList<>(contenders);
    for (Linked set : sets) {
      int[] groups = set.groups();
      int found = Arrays.binarySearch(groups, reference);
      int own =
          found >= 0
              ? found
              : IntStream.range(0, groups.length)
                  .boxed()
                  .max(Comparator.comparingDouble(i -> contenders.get(groups[i]).size()))
                  .orElseThrow();
      for (int i = 0; i < groups.length; i++) {
        adjusted.set(groups[i], set.fit().adjusted(i, own));
      }
    }
    return adjusted;
  }
}

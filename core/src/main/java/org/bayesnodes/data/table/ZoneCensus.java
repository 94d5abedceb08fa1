package org.bayesnodes.data.table;

import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The zones of a column's times, as the earliest time of each zone and offset, in summer and in
 * winter. These few times tell a place that changes its clocks from one that does not.
 */
final class ZoneCensus {
  private record Kind(ZoneId zone, ZoneOffset offset, boolean summer) {}

  private final Map<Kind, ZonedDateTime> earliest = new HashMap<>();

  void add(ZonedDateTime time) {
    Month month = time.getMonth();
    boolean summer = month.compareTo(Month.APRIL) >= 0 && month.compareTo(Month.OCTOBER) <= 0;
    earliest.merge(
        new Kind(time.getZone(), time.getOffset(), summer),
        time,
        (known, next) -> next.isBefore(known) ? next : known);
  }

  void add(ZoneCensus other) {
    other.earliest.values().forEach(this::add);
  }

  boolean isEmpty() {
    return earliest.isEmpty();
  }

  List<ZonedDateTime> examples() {
    return earliest.values().stream()
        .map(time -> time.truncatedTo(ChronoUnit.HOURS))
        .sorted()
        .toList();
  }
}

package org.bayesnodes.data.table;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The clock on which a date predictor was learned. People keep their hours when clocks change, so a
 * time counts as its own clock shows it, provided that this is a clock of the learned places. A
 * time from elsewhere is converted where the learned zone is known, and otherwise has no reading.
 *
 * <p>An instance serves one thread.
 */
public final class WallClock {
  /** Every time with a zone is converted to UTC. Formats 1 and 2 know no other clock. */
  public static final String UTC = "utc";

  /** The times had no zone. */
  static final String LOCAL = "local";

  private static final String BETWEEN = " ";

  private final boolean converts;
  private final List<ZonedDateTime> examples;
  private @Nullable List<ZoneRules> places;

  private WallClock(boolean converts, List<ZonedDateTime> examples) {
    this.converts = converts;
    this.examples = examples;
  }

  /** Reads {@link #UTC}, {@link #LOCAL} or a list of example times. */
  public static WallClock parse(String text) {
    return text.equals(UTC) || text.equals(LOCAL)
        ? new WallClock(text.equals(UTC), List.of())
        : new WallClock(
            false, Arrays.stream(text.split(BETWEEN, -1)).map(ZonedDateTime::parse).toList());
  }

  /**
   * The text for a column with these examples of its zones. UTC among local times is no place's
   * clock, unless it is that place's winter time. Then only the instants can be compared.
   */
  static String text(List<ZonedDateTime> examples) {
    if (examples.isEmpty()) {
      return LOCAL;
    }
    boolean mixed =
        examples.stream().anyMatch(WallClock::isPlainUtc)
            && examples.stream().anyMatch(time -> time.getOffset().getTotalSeconds() != 0);
    return mixed && changingClocks().stream().noneMatch(rules -> showsAll(rules, examples))
        ? UTC
        : examples.stream().map(ZonedDateTime::toString).collect(Collectors.joining(BETWEEN));
  }

  /** What the learned clock shows at this time; null where that is unknown. */
  @Nullable LocalDateTime reading(ZonedDateTime time) {
    if (converts) {
      return LocalDateTime.ofInstant(time.toInstant(), ZoneOffset.UTC);
    }
    if (examples.isEmpty()) {
      return isPlainUtc(time) ? null : time.toLocalDateTime();
    }
    if (isOwn(time)) {
      return time.toLocalDateTime();
    }
    ZonedDateTime first = examples.get(0);
    boolean known =
        (isPlainUtc(first) || !(first.getZone() instanceof ZoneOffset))
            && showsAll(first.getZone().getRules(), examples);
    return known ? LocalDateTime.ofInstant(time.toInstant(), first.getZone()) : null;
  }

  private boolean isOwn(ZonedDateTime time) {
    for (ZonedDateTime example : examples) {
      if (shows(example.getZone().getRules(), time)) {
        return true;
      }
    }
    return places().stream().anyMatch(rules -> shows(rules, time));
  }

  /** Where bare offsets may have been written: one place for all or, failing that, for each. */
  private List<ZoneRules> places() {
    if (places == null) {
      List<ZonedDateTime> bare =
          examples.stream().filter(time -> time.getZone() instanceof ZoneOffset).toList();
      List<ZoneRules> some =
          changingClocks().stream()
              .filter(rules -> bare.stream().anyMatch(time -> shows(rules, time)))
              .toList();
      List<ZoneRules> all = some.stream().filter(rules -> showsAll(rules, bare)).toList();
      places = all.isEmpty() ? some : all;
    }
    return places;
  }

  /** The zones that change their clocks every year, by an hour at most. */
  private static List<ZoneRules> changingClocks() {
    return ZoneId.getAvailableZoneIds().stream()
        .map(id -> ZoneId.of(id).getRules())
        .filter(
            rules ->
                rules.getTransitionRules().stream()
                    .map(rule -> rule.createTransition(2000).getDuration().abs())
                    .anyMatch(change -> change.compareTo(Duration.ofHours(1)) <= 0))
        .distinct()
        .toList();
  }

  private static boolean shows(ZoneRules rules, ZonedDateTime time) {
    return rules.getOffset(time.toInstant()).equals(time.getOffset());
  }

  private static boolean showsAll(ZoneRules rules, List<ZonedDateTime> times) {
    return times.stream().allMatch(time -> shows(rules, time));
  }

  /** Programs write "Z" for any instant, so it says nothing of the place. */
  private static boolean isPlainUtc(ZonedDateTime time) {
    return time.getZone().equals(ZoneOffset.UTC);
  }

  /** Whether it was learned from times in UTC, and so cannot place a local time among them. */
  boolean keepsUtc() {
    return !examples.isEmpty() && examples.stream().allMatch(WallClock::isPlainUtc);
  }

  /** Whether the times that either clock has learned read the same on the other. */
  public boolean agreesWith(WallClock other) {
    return keeps(other) && other.keeps(this);
  }

  private boolean keeps(WallClock other) {
    return other.examples.stream().allMatch(time -> time.toLocalDateTime().equals(reading(time)));
  }

  /** Why a time had no {@link #reading}, and what to do. */
  String objection() {
    return examples.isEmpty()
        ? "this predictor was learned from times without a zone, so what their clock shows at a time in UTC is unknown. Give the local time, without a zone."
        : "this predictor was learned in another time zone (%s). Convert the time to that zone, or give the local time without a zone."
            .formatted(
                examples.stream()
                    .map(time -> time.getZone().getId())
                    .distinct()
                    .collect(Collectors.joining(", ")));
  }
}

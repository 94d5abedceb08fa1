package org.bayesnodes.data.time;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bayesnodes.contract.EmptyDays;
import org.jspecify.annotations.Nullable;

/**
 * A set of days, as {@link Moment#day} counts them.
 *
 * @param ranges in ascending order, with at least one day between neighbours
 */
public record DayRanges(List<DayRanges.Stretch> ranges) {
  public static final DayRanges NONE = new DayRanges(List.of());

  /** Consecutive days, with both ends. */
  public record Stretch(long first, long last) {
    public double length() {
      return (double) last - (double) first + 1;
    }
  }

  public static DayRanges of(long first, long last) {
    return new DayRanges(List.of(new Stretch(first, last)));
  }

  public boolean isEmpty() {
    return ranges.isEmpty();
  }

  public long first() {
    return ranges.get(0).first();
  }

  public long last() {
    return ranges.get(ranges.size() - 1).last();
  }

  /** The number of days. */
  public double length() {
    return ranges.stream().mapToDouble(Stretch::length).sum();
  }

  public boolean contains(long day) {
    return ranges.stream().anyMatch(range -> range.first() <= day && day <= range.last());
  }

  /** The days in ascending order. */
  public LongStream days() {
    return ranges.stream().flatMapToLong(r -> LongStream.rangeClosed(r.first(), r.last()));
  }

  /** All the days from the first to the last. */
  public DayRanges span() {
    return isEmpty() ? NONE : of(first(), last());
  }

  /** The days of the span that are not among these. */
  public DayRanges gaps() {
    return span().minus(this);
  }

  /** These days, without those before the given one. */
  public DayRanges from(long day) {
    return isEmpty() || day <= first() ? this : minus(of(first(), day - 1));
  }

  public DayRanges plus(DayRanges other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    DayRanges all = of(Math.min(first(), other.first()), Math.max(last(), other.last()));
    return all.minus(all.minus(this).minus(other));
  }

  public DayRanges minus(DayRanges other) {
    List<Stretch> rest = new ArrayList<>();
    for (Stretch range : ranges) {
      long next = range.first();
      for (Stretch cut : other.ranges) {
        if (cut.last() >= next && cut.first() <= range.last()) {
          if (cut.first() > next) {
            rest.add(new Stretch(next, cut.first() - 1));
          }
          next = cut.last() + 1;
        }
      }
      if (next <= range.last()) {
        rest.add(new Stretch(next, range.last()));
      }
    }
    return new DayRanges(rest);
  }

  /** How many days are in both sets. */
  public double shared(DayRanges other) {
    return length() - minus(other).length();
  }

  /** The days, with the weights that a half-life gives them as of {@code now}. */
  public EmptyDays.Span weighed(@Nullable HalfLife halfLife, Moment now) {
    double length = length();
    if (halfLife == null) {
      return new EmptyDays.Span(length, length, length, length);
    }
    double[] sums = new double[4];
    for (Stretch range : ranges) {
      double newest = halfLife.weight(now.startOf(range.last()), now);
      for (int power = 1; power < sums.length; power++) {
        // A geometric series: Σ q^i = (1 − q^length) / (1 − q).
        double logRatio = -power * Math.log(2) / halfLife.length();
        sums[power] +=
            Math.pow(newest, power) * Math.expm1(range.length() * logRatio) / Math.expm1(logRatio);
      }
    }
    return new EmptyDays.Span(length, sums[1], sums[2], sums[3]);
  }

  /** Each range as {@code <first>:<last>}, with {@code _} between them. */
  public String text() {
    return ranges.stream().map(r -> r.first() + ":" + r.last()).collect(Collectors.joining("_"));
  }

  /** The reverse of {@link #text}, for at least one day. */
  public static DayRanges parse(String text) {
    return Stream.of(text.split("_", -1))
        .map(range -> range.split(":", -1))
        .map(ends -> of(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1])))
        .reduce(NONE, DayRanges::plus);
  }
}

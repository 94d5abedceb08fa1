package org.bayesnodes.picture;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;

/** Round values along an axis, as many as can be read. */
final class Ticks {
  /** A range this much narrower than its distance from 0 is counted from a round offset. */
  private static final double NARROW = 2e-5;

  private static final int[] LEADS = {1, 2, 5};

  private Ticks() {}

  record Tick(double value, String label) {}

  /**
   * The room along an axis.
   *
   * @param spacing the least distance between ticks
   * @param overhang how far a label may reach past either end
   * @param extent the length that a label takes
   */
  record Room(double length, double spacing, double overhang, ToDoubleFunction<String> extent) {}

  static List<Tick> along(Axis axis, Room room) {
    Range range = axis.range();
    return switch (axis.kind()) {
      case ROWS, LEVELS ->
          IntStream.range(0, axis.names().size())
              .mapToObj(row -> new Tick(row, axis.names().get(row)))
              .toList();
      case DATES -> densest(axis, room, level -> DateTicks.at(range, level));
      case LOGARITHMIC ->
          densest(
              axis,
              room,
              level ->
                  axis.shift() > 0
                      ? fromZero(range, axis.shift(), level)
                      : range.width() < 1 ? withinDecade(range, level) : decades(range, level));
      case LINEAR, WHOLE -> {
        int finest = Numerals.exponent(range.width()) - 2;
        int start = axis.kind() == Axis.Kind.WHOLE ? Math.max(0, finest) : finest;
        yield densest(axis, room, level -> multiples(range, offset(axis), step(3 * start + level)));
      }
    };
  }

  /** What follows the axis's label where its ticks count from an offset, such as " − 1.7e9". */
  static String offsetText(Axis axis) {
    BigDecimal offset = offset(axis);
    String sign = offset.signum() > 0 ? Numerals.MINUS : "+";
    return offset.signum() == 0 ? "" : " " + sign + " " + Numerals.exact(offset.abs());
  }

  static boolean needOffset(Range range) {
    return range.width() > 0 && range.width() < NARROW * Math.abs(range.to());
  }

  private static BigDecimal offset(Axis axis) {
    Range range = axis.range();
    return (axis.kind() == Axis.Kind.LINEAR || axis.kind() == Axis.Kind.WHOLE) && needOffset(range)
        ? BigDecimal.valueOf(range.to())
            .setScale(-Numerals.exponent(range.width()) - 1, RoundingMode.FLOOR)
        : BigDecimal.ZERO;
  }

  /** 1, 2, 5, 10, 20, … for the indices from 0, and on down for negative ones. */
  private static BigDecimal step(int index) {
    return BigDecimal.valueOf(LEADS[Math.floorMod(index, 3)], -Math.floorDiv(index, 3));
  }

  /** The first of ever sparser candidates that has room. */
  private static List<Tick> densest(Axis axis, Room room, IntFunction<List<Tick>> candidates) {
    List<Tick> crowded = List.of();
    for (int level = 0; ; level++) {
      List<Tick> ticks = candidates.apply(level);
      if (ticks.size() * room.spacing > 2 * room.length + room.spacing) {
        continue;
      }
      ticks = ticks.stream().filter(tick -> inside(tick, axis, room)).toList();
      if (ticks.size() < 2 && !crowded.isEmpty()) {
        // One tick gives no scale, so try the outermost two of the last candidate.
        List<Tick> ends = List.of(crowded.get(0), crowded.get(crowded.size() - 1));
        return apart(ends, axis, room, 0) ? ends : ends.subList(0, 1);
      }
      if (apart(ticks, axis, room, room.spacing)) {
        return ticks;
      }
      crowded = ticks;
    }
  }

  private static boolean inside(Tick tick, Axis axis, Room room) {
    double fraction = axis.fraction(tick.value);
    return Math.min(fraction, 1 - fraction) * room.length + room.overhang
        >= room.extent.applyAsDouble(tick.label) / 2;
  }

  private static boolean apart(List<Tick> ticks, Axis axis, Room room, double spacing) {
    for (int i = 1; i < ticks.size(); i++) {
      Tick a = ticks.get(i - 1);
      Tick b = ticks.get(i);
      double labels = (room.extent.applyAsDouble(a.label) + room.extent.applyAsDouble(b.label)) / 2;
      double distance = (axis.fraction(b.value) - axis.fraction(a.value)) * room.length;
      if (distance < Math.max(spacing, labels + 10)) {
        return false;
      }
    }
    return true;
  }

  /** Decimal arithmetic keeps 0.3 from becoming 0.30000000000000004. */
  private static List<Tick> multiples(Range range, BigDecimal offset, BigDecimal step) {
    BigDecimal from = BigDecimal.valueOf(range.from()).subtract(offset);
    BigDecimal to = BigDecimal.valueOf(range.to()).subtract(offset);
    BigDecimal lowest = from.divide(step, 0, RoundingMode.CEILING).multiply(step);
    BigDecimal highest = to.divide(step, 0, RoundingMode.FLOOR).multiply(step);
    int first = Numerals.exponent(lowest.abs().max(highest.abs()).doubleValue());
    int count = highest.subtract(lowest).divideToIntegralValue(step).intValue() + 1;
    return new AbstractList<>() {
      @Override
      public int size() {
        return count;
      }

      @Override
      public Tick get(int index) {
        BigDecimal value = lowest.add(step.multiply(BigDecimal.valueOf(index)));
        return new Tick(
            value.add(offset).doubleValue(), Numerals.spell(value, first, -step.scale()));
      }
    };
  }

  /** Powers of ten are too few on a short logarithmic axis, so it gets even steps of the value. */
  private static List<Tick> withinDecade(Range logarithms, int level) {
    Range values = new Range(Math.pow(10, logarithms.from()), Math.pow(10, logarithms.to()));
    BigDecimal step = step(3 * (Numerals.exponent(values.width()) - 1) + level);
    return multiples(values, BigDecimal.ZERO, step).stream()
        .map(tick -> new Tick(Math.log10(tick.value), tick.label))
        .toList();
  }

  /** 0, and then decades, on an axis of log(value + shift). At last only 0 is left. */
  private static List<Tick> fromZero(Range logarithms, double shift, int level) {
    double zero = Math.log10(shift);
    List<Tick> ticks = new ArrayList<>(List.of(new Tick(zero, "0")));
    if (level < 9 && logarithms.to() > zero + 0.1) {
      for (Tick tick : decades(new Range(zero + 0.1, logarithms.to()), level)) {
        ticks.add(new Tick(Math.log10(Math.pow(10, tick.value) + shift), tick.label));
      }
    }
    return ticks.stream().filter(tick -> logarithms.contains(tick.value)).toList();
  }

  /** At level 0, 1, 2 and 5 in each decade; then every power of ten, every second, and so on. */
  private static List<Tick> decades(Range logarithms, int level) {
    int stride = level == 0 ? 1 : 3 * step(level - 1).intValue();
    List<Tick> ticks = new ArrayList<>();
    for (int index = 3 * (int) Math.floor(logarithms.from());
        index < 3 * logarithms.to() + 3;
        index++) {
      double at = Math.log10(step(index).doubleValue());
      if (index % stride == 0 && logarithms.contains(at)) {
        ticks.add(new Tick(at, Numerals.exact(step(index))));
      }
    }
    return ticks;
  }
}

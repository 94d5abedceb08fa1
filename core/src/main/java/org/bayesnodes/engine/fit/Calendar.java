package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Occasions;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Season;
import org.bayesnodes.engine.term.Term;

/** The seasons of a series: those that were named, or all that its dates can show. */
final class Calendar {
  private static final double YEAR = 365.2425;
  private static final Map<String, Double> PERIODS =
      Map.of(Season.DAY, 1.0, Season.WEEK, 7.0, Season.YEAR, YEAR);
  private static final int MOST_HARMONICS = 12;

  /** Each of these harmonics starts a band with a variance of its own. */
  private static final int[] BANDS = {1, 3, 7, MOST_HARMONICS + 1};

  /** Unasked, a season needs rows that span so many of its periods. */
  private static final double FEWEST_PERIODS = 1.5;

  private final Frame frame;
  private final List<Season> seasons = new ArrayList<>();
  private final Set<String> named = new HashSet<>();

  Calendar(Frame frame) {
    this.frame = frame;
    if (frame.axis < 0) {
      return;
    }
    double step = frame.step();
    for (String word : frame.request.seasons()) {
      named.add(frame.isDated() ? onCalendar(word, step) : word);
    }
    Set<String> all = new TreeSet<>(named);
    if (frame.isDated() && frame.request.findsSeasons()) {
      PERIODS.entrySet().stream()
          .filter(known -> span() >= FEWEST_PERIODS * known.getValue())
          .forEach(known -> all.add(known.getKey()));
    }
    all.remove(Season.MONTH);
    for (String name : all) {
      double period = PERIODS.containsKey(name) ? PERIODS.get(name) : Double.parseDouble(name);
      // The week's seventh harmonic would be the day.
      int shown =
          (int) Math.min(name.equals(Season.WEEK) ? 6 : MOST_HARMONICS, period / step / 2 + 0.1);
      double origin = PERIODS.containsKey(name) ? 0 : frame.spreads.get(frame.axis).min();
      if (shown > 0) {
        seasons.add(new Season(frame.axis, name, origin, period, 1, shown));
      }
    }
  }

  /** On dates, a period of 12 monthly steps means the year, and one of 7 days the week. */
  private static String onCalendar(String word, double step) {
    if (PERIODS.containsKey(word) || word.equals(Season.MONTH)) {
      return word;
    }
    double period = Double.parseDouble(word);
    return PERIODS.entrySet().stream()
        .filter(
            known ->
                Math.abs(period * step / known.getValue() - 1) < 0.02 && Math.abs(step - 1) > 0.02)
        .map(Map.Entry::getKey)
        .findAny()
        .orElse(period == 7 ? Season.WEEK : word);
  }

  private double span() {
    return frame.variables.get(frame.axis).range().width();
  }

  /** Each season with all its harmonics. */
  List<Season> seasons() {
    return seasons;
  }

  /** The seasons' terms, band by band. */
  List<Term> terms() {
    List<Term> terms = new ArrayList<>();
    for (Season season : seasons) {
      int band = 0;
      for (; season.highest() > BANDS[band + 1]; band++) {
        terms.add(season.harmonics(BANDS[band], BANDS[band + 1] - 1));
      }
      terms.add(season.harmonics(BANDS[band], season.highest()));
    }
    if (named.contains(Season.MONTH)) {
      terms.addAll(month());
    }
    return terms;
  }

  /** Whether the user asked for this part, so that it stays whatever the rows say. */
  boolean isNamed(Part part) {
    return named.stream().anyMatch(name -> part.equals(Part.of(frame.axis, name)));
  }

  /** The days of the month, from either end, where they may be looked for. */
  List<Term> monthToTry() {
    boolean shown = frame.isDated() && frame.step() < 1.5 && span() > 3 * YEAR / 12;
    return shown && frame.request.findsSeasons() ? month() : List.of();
  }

  private List<Term> month() {
    return List.of(
        new Occasions(
            frame.axis, Occasions.Rule.DAY_OF_MONTH, IntStream.rangeClosed(1, 31).toArray()),
        new Occasions(
            frame.axis, Occasions.Rule.DAYS_LEFT_IN_MONTH, IntStream.range(0, 5).toArray()));
  }

  /** The ways in which a day of the year may be special, where the rows can show it twice. */
  List<Occasions.Rule> rulesToTry() {
    if (!frame.isDated()
        || span() < YEAR
        || frame.step() > 8
        || !(frame.request.findsSeasons() || named.contains(Season.YEAR))) {
      return List.of();
    }
    return frame.step() > 4
        ? List.of(Occasions.Rule.WEEK_ABOUT_DATE)
        : List.of(
            Occasions.Rule.DATE,
            Occasions.Rule.WEEKDAY_IN_MONTH,
            Occasions.Rule.LAST_WEEKDAY_IN_MONTH,
            Occasions.Rule.DAYS_FROM_EASTER);
  }
}

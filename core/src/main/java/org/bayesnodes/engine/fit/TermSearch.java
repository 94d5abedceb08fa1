package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.CommonLevels;
import org.bayesnodes.engine.term.Levels;
import org.bayesnodes.engine.term.Margin;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Product;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.engine.term.Waves;
import org.jspecify.annotations.Nullable;

/**
 * Looks in the residuals for what a fit still lacks: labels, steps, days that come back, pairs and
 * one joint term. What it finds enters, and stays if the rows speak for it.
 */
final class TermSearch {
  /** The log Bayes factor that a season, the joint surface or a first pair needs. */
  private static final double EVIDENCE = 1.5;

  /** What a pair must gain where others have been found. */
  private static final double WEAK = 0.1;

  /** With more rows the joint surface is tried only where pairs have been found. */
  private static final int ROWS_FOR_JOINT = 1000;

  /** A smooth curve that uses fewer degrees of freedom is a line. */
  private static final double UNUSED = 0.05;

  /** A category with more levels than this is absorbed, if nothing else is. */
  static final int MOST_SOLVED = 150;

  private static final int ROUNDS = 4;
  private static final int PAIRS_A_ROUND = 10;

  /** About how many functions of each margin a pair has, and how many coefficients in all. */
  private static final int MARGIN = 5;

  /**
   * A pair is named where its log Bayes factor exceeds the log of the possible pairs by so much.
   */
  private static final double NAMED = 2;

  /** A curve that uses more than this share of its coefficients is held back by them. */
  private static final double CROWDED = 0.6;

  private static final int MOST_LABELS = 5000;

  /** Pairs are sought among this many margins, those of the strongest predictors. */
  private static final int MOST_MARGINS = 40;

  /** Fewer rows cannot show an interaction. */
  private static final int FEWEST_ROWS = 20;

  /** What a term must gain that is not one of many of its kind. */
  private static final double CLEAR = 2;

  private final Fitting fitting;
  private final Frame frame;
  private final Calendar calendar;
  private final List<Term> details = new ArrayList<>();
  private final Set<Part> triedPairs = new HashSet<>();
  private final Map<Integer, Margin> ofVariables = new HashMap<>();
  private final SpecialDays specialDays;
  private final StandIns standIns = new StandIns();
  private List<Term> staying = List.of();
  private boolean kept;

  /** The number of pairs that might have entered. */
  private int pairs = 1;

  /** The fit as it was before a joint term entered, which can stand in for any other; else null. */
  private @Nullable WeightedFit beforeJoint;

  TermSearch(Fitting fitting, Calendar calendar) {
    this.fitting = fitting;
    this.calendar = calendar;
    frame = fitting.frame;
    specialDays = new SpecialDays(frame, calendar.rulesToTry());
    MainEffects main = new MainEffects(frame);
    // A label is one that real rows repeat, however many a sampled row stands for.
    double seen = IntStream.range(0, frame.rows.length()).mapToDouble(frame.rows::repeats).sum();
    for (int j : frame.varying) {
      if (main.bends(j) && j != frame.axis) {
        Marginal spread = frame.spreads.get(j);
        details.addAll(List.of(main.smooth(j), main.rough(j)));
        if (3 * spread.distinct() <= seen
            && spread.distinct()
                <= (fitting.fit.memory() == null ? MOST_LABELS : 4 * MOST_SOLVED)) {
          details.add(Levels.ofLabels(j, spread.values()));
        }
      }
    }
    details.addAll(calendar.monthToTry());
    details.removeIf(
        term ->
            terms().stream()
                .anyMatch(own -> own.part().equals(term.part()) && own.prior() == term.prior()));
  }

  private List<Term> terms() {
    return fitting.fit.design().solvedTerms();
  }

  /** Says whether anything entered. Main effects are {@code kept} where more rows are to come. */
  boolean run(boolean kept) {
    this.kept = kept;
    staying = staying(false);
    boolean any = search();
    Memory memory = fitting.fit.memory();
    if (memory != null && memory.kind == Memory.Kind.TREND) {
      // Shocks would hide the days that come back, and a changing season would hide a shock.
      memory.hasShocks = true;
      use(staying, List.of());
      staying = staying(false);
      any |= search() || memory.chain.hasShocks();
    }
    staying = calendar.seasons().isEmpty() ? staying : staying(true);
    if (staying.size() < terms().size()) {
      use(staying, List.of());
    }
    return addJoint() || any;
  }

  private boolean addJoint() {
    if (!frame.request.interactions()
        || frame.varying.length < 2
        || !(interact() || frame.total < ROWS_FOR_JOINT)) {
      return false;
    }
    if (interact()) {
      fitting.settle(1);
    }
    Term joint = JointKnots.term(fitting);
    if (joint == null) {
      return false;
    }
    WeightedFit before = fitting.fit;
    use(staying, List.of(joint));
    if (fitting.fit.evidence(joint::equals) > EVIDENCE) {
      beforeJoint = before;
    } else {
      use(staying, List.of());
    }
    return beforeJoint != null;
  }

  private boolean interact() {
    return terms().stream().anyMatch(term -> term.part().isPair() && !term.part().isSeasonal());
  }

  /** The fit by which the terms that have names are judged. */
  WeightedFit judge() {
    return beforeJoint == null ? fitting.fit : beforeJoint;
  }

  /** Whether a season or a pair is probably real, although a pair was picked from so many. */
  boolean isReal(Part part) {
    return calendar.isNamed(part)
        || judge().evidence(term -> term.part().equals(part))
            > (part.isPair() ? Math.log(pairs) + NAMED : 0);
  }

  /** Gives crowded terms more coefficients, and says whether there were any. */
  boolean refine() {
    staying = terms();
    List<Term> found = finer();
    if (!found.isEmpty()) {
      use(staying, found);
    }
    return !found.isEmpty();
  }

  /** Takes the crowded terms out of those that stay, and gives what takes their place. */
  private List<Term> finer() {
    List<Term> found = new ArrayList<>();
    staying = new ArrayList<>(staying);
    for (Term term : List.copyOf(staying)) {
      Term finer =
          fitting.fit.used(term) > CROWDED * term.size() && !standIns.has(term)
              ? term.finer()
              : standIns.larger(term, fitting.fit);
      if (finer != null) {
        fitting.fit.handOn(term, finer);
        staying.remove(term);
        found.add(finer);
      }
    }
    return found;
  }

  private boolean search() {
    boolean any = false;
    for (int round = 0; round < ROUNDS && frame.total >= FEWEST_ROWS; round++) {
      Screening screening = new Screening(fitting);
      List<Term> found = new ArrayList<>(details(screening));
      found.addAll(finer());
      found.addAll(specialDays.find(fitting.noise.deviates));
      if (frame.request.interactions()) {
        List<Term> products = pairs(screening);
        if (!products.isEmpty() && !interact() && !kept && frame.axis < 0) {
          staying = staying.stream().map(term -> standIns.smaller(term, fitting.fit)).toList();
        }
        found.addAll(products);
      }
      if (found.isEmpty()) {
        break;
      }
      any = true;
      boolean detailed = found.stream().anyMatch(term -> term.prior() == Prior.DETAIL);
      if (detailed) {
        fitting.noise.forgive();
      }
      use(staying, found);
      if (detailed) {
        fitting.settle(1);
      }
      staying = staying(false);
    }
    return any;
  }

  private void use(List<Term> staying, List<Term> found) {
    List<Term> terms = new ArrayList<>(staying);
    terms.addAll(found);
    Memory memory = fitting.fit.memory();
    fitting.use(terms, memory == null ? absorb(terms) : memory);
  }

  /** Takes the term with the most levels out of the list, and gives its memory, if it has many. */
  static @Nullable Memory absorb(List<Term> terms) {
    Term largest =
        terms.stream()
            .filter(term -> term.levels() != null)
            .max(Comparator.comparingInt(Term::size))
            .orElse(null);
    if (largest == null || largest.size() <= MOST_SOLVED) {
      return null;
    }
    terms.remove(largest);
    return new Memory(Memory.Kind.LEVELS, largest, new double[0], 1);
  }

  /**
   * The terms that the rows speak for. A season is judged {@code last}, as it may need its pairs.
   */
  private List<Term> staying(boolean last) {
    WeightedFit fit = fitting.fit;
    Map<Part, Double> seasons = new HashMap<>();
    return terms().stream()
        .filter(
            term -> {
              if (calendar.isNamed(term.part())
                  || (kept && !term.part().isPair() && !term.part().equals(Part.REST))) {
                return true;
              }
              if (term.prior() == Prior.SEASON && !last) {
                return true;
              }
              if (term.prior() == Prior.SEASON) {
                return seasons.computeIfAbsent(
                        term.part(), part -> fit.evidence(own -> own.part().equals(part)))
                    > EVIDENCE;
              }
              return term.prior().isOptional()
                  ? fit.evidence(term::equals) > 0
                  : term.prior() != Prior.SMOOTH || fit.used(term) > UNUSED;
            })
        .toList();
  }

  private List<Term> details(Screening screening) {
    double[] gains = screening.gains(details);
    List<Term> found =
        IntStream.range(0, gains.length)
            .filter(t -> gains[t] > CLEAR)
            .mapToObj(details::get)
            .toList();
    details.removeAll(found);
    return found;
  }

  private List<Term> pairs(Screening screening) {
    List<Margin> margins = margins();
    if (margins.size() < 2) {
      return List.of();
    }
    double[][] gains =
        screening.pairGains(margins.stream().map(margin -> margin.leading(MARGIN - 1)).toList());
    pairs = margins.size() * (margins.size() - 1) / 2;
    // Where predictors clearly interact, weak pairs are more often real than not.
    double strict = Math.max(EVIDENCE, Math.log(pairs) - 1);
    double least = interact() ? WEAK : strict;
    record Candidate(Margin first, Margin second, double gain) {}
    List<Candidate> candidates = new ArrayList<>();
    for (int a = 0; a < gains.length; a++) {
      for (int b = 0; b < a; b++) {
        if (gains[a][b] > least
            && !triedPairs.contains(margins.get(b).part().times(margins.get(a).part()))) {
          candidates.add(new Candidate(margins.get(b), margins.get(a), gains[a][b]));
        }
      }
    }
    List<Term> found =
        candidates.stream()
            .sorted(Comparator.comparingDouble(candidate -> -candidate.gain))
            .limit(PAIRS_A_ROUND)
            .<Term>map(
                candidate ->
                    new Product(
                        beside(candidate.first, candidate.second),
                        beside(candidate.second, candidate.first)))
            .toList();
    found.forEach(term -> triedPairs.add(term.part()));
    return found;
  }

  /** A margin keeps more of its functions where the other has few. */
  private Margin beside(Margin margin, Margin other) {
    if (other.period() > 0 && margin.part().equals(Part.of(frame.axis))) {
      // A season changes over several periods. What happens in one alone is an episode.
      return margin.leading(
          (int)
              Math.max(
                  1,
                  Math.min(
                      MARGIN,
                      frame.variables.get(frame.axis).range().width() / other.period() / 3)));
    }
    return margin.leading(Math.max(MARGIN, MARGIN * MARGIN / other.size()));
  }

  private List<Margin> margins() {
    double[] strengths =
        frame.varying.length > MOST_MARGINS
            ? Contributions.of(fitting).byVariable()
            : new double[frame.variables.size()];
    double least =
        Arrays.stream(strengths)
            .sorted()
            .skip(Math.max(0, strengths.length - MOST_MARGINS))
            .min()
            .orElse(0);
    List<Margin> margins = new ArrayList<>();
    Memory memory = fitting.fit.memory();
    for (int j : frame.varying) {
      if (strengths[j] >= least
          && (j != frame.axis || (memory == null ? frame.request.trend() : memory.hasShocks))) {
        margins.add(ofVariables.computeIfAbsent(j, this::margin));
      }
    }
    calendar.seasons().stream()
        .filter(season -> terms().stream().anyMatch(term -> term.part().equals(season.part())))
        .forEach(margins::add);
    return margins;
  }

  private Margin margin(int j) {
    Variable variable = frame.variables.get(j);
    return variable.levels().size() > 2
        ? CommonLevels.of(j, frame.spreads.get(j), 24)
        : Waves.of(j, frame.spreads.get(j), variable.warp(), 12);
  }
}

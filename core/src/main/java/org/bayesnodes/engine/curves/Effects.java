package org.bayesnodes.engine.curves;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.engine.fit.Coefficient;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Count;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Gap;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Season;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;
import org.jspecify.annotations.Nullable;

/**
 * A fit's predictors, seasons and named pairs, the most important first. Each is worked out when it
 * is asked for. It serves one thread.
 */
final class Effects extends AbstractList<Effect> {
  private static final List<String> QUICKEST_FIRST = List.of(Season.DAY, Season.WEEK, Season.MONTH);

  /** The curves of a pair with less importance than this look parallel. */
  private static final double LEAST_PAIR = 0.001;

  private final Findings found;
  private final List<Variable> variables;
  private final List<Part> parts;
  private @Nullable EffectDots dots;

  Effects(Findings found) {
    this.found = found;
    variables = found.curve().variables();
    parts =
        Stream.concat(
                IntStream.range(0, variables.size()).mapToObj(Part::of),
                found.curve().parts().stream().filter(this::isNamed))
            .distinct()
            .sorted(Comparator.comparingDouble(part -> -importance(part)))
            .toList();
  }

  /** Whether it is a season or a pair that Coefficients lists, and that can be seen. */
  private boolean isNamed(Part part) {
    return (part.isPair() || part.isSeasonal())
        && part.factors().stream().noneMatch(factor -> factor.season().equals(Gap.NAME))
        && rowsOf(part).findAny().isPresent()
        && (!part.isPair() || importance(part) >= LEAST_PAIR);
  }

  private Stream<Coefficient> rowsOf(Part part) {
    String name = part.name(variables);
    boolean plain = !part.isPair() && !part.isSeasonal();
    return found.coefficients().stream()
        .filter(row -> row.term().equals(name) || (plain && row.variable() == part.variable()));
  }

  private double importance(Part part) {
    return rowsOf(part)
        .mapToDouble(Coefficient::importance)
        .filter(share -> share > 0)
        .max()
        .orElse(0);
  }

  @Override
  public int size() {
    return parts.size();
  }

  @Override
  public Effect get(int index) {
    List<Part.Factor> factors = new ArrayList<>(parts.get(index).factors());
    factors.sort(Comparator.comparingInt(this::claimToTheAxis));
    List<FactorAxis> axes = factors.stream().map(this::axis).toList();
    CurveSection section = new CurveSection(found, factors);
    Likelihood likelihood = found.curve().likelihood();
    Effect.Unit unit =
        likelihood.link() == Link.LOG_ODDS
            ? Effect.Unit.PROBABILITY
            : likelihood instanceof Count ? Effect.Unit.RATE : Effect.Unit.VALUE;
    double size = unit == Effect.Unit.VALUE ? meanSize() : 1;
    FactorAxis along = axes.get(0);
    List<Double> samples = axes.get(axes.size() - 1).samples();
    DoubleFunction<Expectation> at =
        x -> section.at(axes, new double[] {x, samples.get(0)}, size, true);
    DoubleFunction<DoubleUnaryOperator> meanAt =
        other -> x -> likelihood.mean(section.at(axes, new double[] {x, other}, 1, false).eta(), 1);

    if (factors.size() > 1) {
      FactorAxis second = axes.get(1);
      return new Effect(
          unit,
          along.axis(),
          x -> likelihood.curve(at.apply(x)),
          null,
          List.of(),
          new Effect.Family(
              second.axis().label(),
              samples.stream().map(second.name()::apply).toList(),
              samples.stream().map(meanAt::apply).toList()));
    }
    dots = dots != null ? dots : new EffectDots(found, size() == 1);
    int predictor = factors.get(0).variable();
    return new Effect(
        unit,
        along.axis(),
        x -> likelihood.curve(at.apply(x)),
        unit == Effect.Unit.VALUE ? x -> likelihood.observation(at.apply(x)) : null,
        unit == Effect.Unit.VALUE
            ? dots.ofRows(predictor, along, meanAt.apply(0))
            : dots.ofBins(predictor, along, meanAt.apply(0)),
        null);
  }

  /** Of a pair, the quickest season runs along x, or else a number, or the one with more levels. */
  private int claimToTheAxis(Part.Factor factor) {
    if (CurveSection.isSeason(factor)) {
      int rank = QUICKEST_FIRST.indexOf(factor.season());
      return Integer.MIN_VALUE + (rank < 0 ? QUICKEST_FIRST.size() : rank);
    }
    int levels = axis(factor).axis().levels().size();
    return levels == 0 ? Integer.MIN_VALUE / 2 : -levels;
  }

  private FactorAxis axis(Part.Factor factor) {
    boolean trend =
        factor.season().isEmpty()
            && parts.stream()
                .anyMatch(part -> part.isSeasonal() && part.variable() == factor.variable());
    String words =
        switch (factor.season()) {
          case "" -> trend ? "trend" : "";
          case Season.DAY -> "hour of the day";
          case Season.WEEK -> "weekday";
          case Season.MONTH -> "day of the month";
          case Season.YEAR -> "time of year";
          default ->
              Character.isDigit(factor.season().charAt(0))
                  ? "season of " + factor.season()
                  : factor.season();
        };
    String name = variables.get(factor.variable()).name();
    return FactorAxis.of(found, factor, words.isEmpty() ? name : name + " (" + words + ")");
  }

  private double meanSize() {
    Observations rows = found.rows();
    return Vectors.dot(rows.count(), rows.size(), rows.length())
        / Arrays.stream(rows.count()).sum();
  }
}

package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Gap;
import org.bayesnodes.engine.term.Occasions;
import org.bayesnodes.engine.term.Part;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Season;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/** Turns a settled fit into the curve that is stored, and into what a user reads of it. */
final class Report {
  /** The name of the interactions that belong to no named pair. */
  private static final String REST = "Other interactions";

  /** A spread's parameters were searched for, so each counts so many times. */
  private static final double SHARED = 3;

  /** A trend carries on for about so many times its own length. */
  private static final double REACH = 3;

  /** Growth on a log scale carries on until it has added about so much. */
  private static final double GROWTH = 0.6;

  private final Fitting fitting;
  private final Frame frame;
  private final TermSearch search;
  private final Estimate estimate;
  private final double[] eta;
  private final Contributions contributions;

  /** {@code values} and {@code gap} are what the predictions are to add up to. */
  Report(Fitting fitting, TermSearch search, double[] values, double gap) {
    this.fitting = fitting;
    this.search = search;
    frame = fitting.frame;
    Estimate found = Estimate.of(fitting.fit, fitting.likelihood());
    Points points =
        found.design() == fitting.fit.design()
            ? fitting.points()
            : new Points(found.design(), values.length, frame::source);
    estimate = Totals.matched(found, points, fitting, values, gap);
    eta = points.values(estimate.posterior().mean());
    // A skewed noise ends sharply on one side, so its shape must be that about the matched curve.
    double[] moves = eta.clone();
    Vectors.addScaled(moves, -1, points.values(found.posterior().mean()), moves.length);
    fitting.noise.finish(fitting.leftOut().moved(moves), fitting.counts);
    contributions = new Contributions(frame, estimate.design(), estimate.posterior().mean());
  }

  Findings findings() {
    Forms forms = new Forms(fitting, search.judge());
    Map<Part, Double> variances = new LinkedHashMap<>();
    contributions
        .parts()
        .forEach(part -> variances.put(part, contributions.of(part::equals).variance()));
    double explained = variances.values().stream().mapToDouble(variance -> variance).sum();
    ToDoubleFunction<Part> importance =
        part -> explained > 0 ? variances.getOrDefault(part, 0.0) / explained : 0;
    Coefficients coefficients = new Coefficients(fitting, forms, importance, this::labels);
    boolean plain = addOtherParts(coefficients, importance);
    Memory memory = fitting.fit.memory();
    if (memory != null && memory.kind == Memory.Kind.SWINGS && forms.remembers) {
      coefficients.words.add(
          "rows alike in " + frame.variables.get(memory.term.part().variable()).name());
    }
    int degree =
        Arrays.stream(frame.varying)
            .filter(j -> !frame.variables.get(j).isCategory())
            .map(forms::degree)
            .max()
            .orElse(0);
    Likelihood likelihood = fitting.likelihood();
    String noise =
        (fitting.noise.spreadModel().changes()
                ? "changing noise "
                : likelihood.learnsScale() ? "constant noise " : "")
            + likelihood.words();
    BitSet aside = new BitSet();
    IntStream.range(0, eta.length).filter(i -> fitting.noise.aside[i]).forEach(aside::set);
    return new Findings(
        curve(),
        coefficients.rows,
        coefficients::covariance,
        String.join(", ", coefficients.words),
        noise.strip(),
        coefficients.formula(),
        degree < Term.CURVED && plain && !fitting.bends() ? degree : -1,
        noiseSd(),
        r2(),
        fitting.noise.probability(),
        frame.rows,
        aside);
  }

  /** Adds seasons, gaps and pairs, and says whether there are no pairs among them. */
  private boolean addOtherParts(Coefficients coefficients, ToDoubleFunction<Part> importance) {
    double rest = 0;
    boolean plain = true;
    for (Part part : contributions.parts()) {
      if ((part.isPair() || part.isSeasonal()) && search.isReal(part)) {
        String name = part.name(frame.variables);
        coefficients.addPart(name, importance.applyAsDouble(part));
        coefficients.words.add(part.isPair() ? name : words(part.factors().get(0)));
        coefficients.symbols.add("f(" + name + ")");
        plain &= !part.isPair();
      } else if (part.isPair() || part.equals(Part.REST)) {
        rest += importance.applyAsDouble(part);
      }
    }
    if (rest > 0) {
      coefficients.addPart(REST, rest);
    }
    return plain;
  }

  private String words(Part.Factor factor) {
    String name = frame.variables.get(factor.variable()).name();
    return switch (factor.season()) {
      case Gap.NAME -> "gaps in " + name;
      case Occasions.NAME -> Occasions.NAME + " in " + name;
      case Season.DAY, Season.WEEK, Season.MONTH, Season.YEAR ->
          "season of a " + factor.season() + " along " + name;
      default -> "season of " + factor.season() + " along " + name;
    };
  }

  /** A number is only a label where its single values use more of the fit than its curve does. */
  private double @Nullable [] labels(int j) {
    Design design = estimate.design();
    for (int t = 0; t < design.count() && !frame.variables.get(j).isCategory(); t++) {
      Term term = design.term(t);
      double[] values = term.part().equals(Part.of(j)) ? term.levels() : null;
      if (values != null
          && 2 * estimate.variances()[t] > contributions.of(term.part()::equals).variance()) {
        return values;
      }
    }
    return null;
  }

  private Curve curve() {
    int predictors = frame.request.predictors();
    List<Contributions.Moments> parts =
        IntStream.rangeClosed(0, predictors)
            .mapToObj(j -> contributions.of(part -> part.variable() == (j < predictors ? j : -1)))
            .toList();
    List<Variable> variables = new ArrayList<>(frame.variables.subList(0, predictors));
    if (frame.axis >= 0) {
      Variable time = variables.get(frame.axis);
      double growth = fitting.likelihood().link() == Link.LOG ? Math.max(0, growth(time)) : 0;
      variables.set(
          frame.axis, time.warped(time.warp().reaching(1 / (1 / REACH + growth / GROWTH))));
    }
    return new Curve(
        variables,
        estimate,
        fitting.noise.spreadModel(),
        fitting.likelihood(),
        new Curve.Summary(
            fitting.fit.dispersion(),
            freedom(),
            Arrays.stream(eta).max().orElseThrow(),
            parts.stream().mapToDouble(Contributions.Moments::mean).toArray(),
            parts.stream().mapToDouble(Contributions.Moments::variance).toArray()),
        frame.axis < 0 ? null : Spacing.of(frame));
  }

  /** Where the scale changes, the rows' degrees of freedom are shared among its parameters. */
  private double freedom() {
    double rows = fitting.fit.standard().freedom();
    // From four rows on, a prediction has an SD, which takes more than 2 degrees of freedom.
    return Math.max(
        Math.max(Math.min(rows, 3), Math.min(frame.total - 1, 2.1)),
        rows / (SHARED * (fitting.noise.scales() - 1) + 1));
  }

  /** The trend's slope just past its end, per its own length. */
  private double growth(Variable time) {
    Row row = frame.source().row(0);
    Basis basis = new Basis(8);
    double rise = 0;
    for (int steps = 2; steps <= 3; steps++) {
      row.set(frame.axis, time.range().to() + steps * frame.step());
      for (int t = 0; t < estimate.design().count(); t++) {
        if (estimate.design().term(t).part().equals(Part.of(frame.axis))) {
          rise +=
              (steps == 3 ? 1 : -1)
                  * estimate.design().value(t, row, estimate.posterior().mean(), basis);
        }
      }
    }
    return rise * time.range().width() / frame.step();
  }

  private double noiseSd() {
    Likelihood likelihood = fitting.likelihood();
    double unit = likelihood.slope(0, 1);
    double squares = 0;
    double rows = 0;
    for (int i = 0; i < eta.length; i++) {
      double count = fitting.noise.aside[i] ? 0 : frame.rows.count()[i];
      Expectation row =
          new Expectation(
              eta[i],
              0,
              estimate.scatter(),
              fitting.noise.spread[i],
              1,
              fitting.fit.dispersion(),
              StudentT.NORMAL);
      squares += count * Math.pow(likelihood.slope(eta[i], 1) / unit, 2) * likelihood.noise(row);
      rows += count;
    }
    return unit * Math.sqrt(squares / rows);
  }

  /** The share of y's weighted variance that the predictions explain; NaN for a constant y. */
  private double r2() {
    Likelihood likelihood = fitting.likelihood();
    double[] weights = Totals.weights(fitting);
    double[] y = frame.rows.y();
    double unit = likelihood.slope(0, 1);
    double total = Arrays.stream(weights).sum();
    double mean = IntStream.range(0, y.length).mapToDouble(i -> weights[i] / total * y[i]).sum();
    double squares = 0;
    double errors = 0;
    for (int i = 0; i < y.length; i++) {
      if (weights[i] > 0) {
        squares += weights[i] * Math.pow((y[i] - mean) / unit, 2);
        errors +=
            weights[i] * Math.pow((y[i] - likelihood.mean(eta[i], frame.rows.size()[i])) / unit, 2);
      }
    }
    return squares > 1e-20 * total ? 1 - errors / squares : Double.NaN;
  }
}

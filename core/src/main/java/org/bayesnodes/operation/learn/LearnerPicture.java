package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Effect;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.Sample;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/**
 * A learner's picture: all the groups' parameters, or a panel for each effect of the first groups.
 */
final class LearnerPicture {
  private final Learner<?> learner;
  private final double level;
  private final @Nullable TimeSettings time;
  private final Groups groups;
  private final Sample sample;
  private final List<Parameter> parameters = new ArrayList<>();
  private final List<Supplier<Figure.CurvePanel>> panels = new ArrayList<>();
  private long totalPanels;
  private String note = "";

  private record Parameter(int group, ParameterFit fit) {}

  LearnerPicture(Learner<?> learner, LearnerSettings settings, Groups groups, Sample sample) {
    this.learner = learner;
    level = settings.level();
    time = settings.time();
    this.groups = groups;
    this.sample = sample;
  }

  /** Takes the next group's fit, if it has one. */
  void offer(int group, @Nullable Fit fit) {
    if (fit instanceof ParameterFit parameter) {
      parameters.add(new Parameter(group, parameter));
    } else if (fit instanceof CurveFit curve) {
      List<Effect> effects = curve.effects();
      int predictors = learner.recipe().variables().predictors().size();
      for (int k = 0; k < (effects.isEmpty() ? predictors : effects.size()); k++) {
        int index = k;
        add(() -> effects.isEmpty() ? panel(group, curve, index) : panel(group, effects, index));
      }
    }
  }

  private void add(Supplier<Figure.CurvePanel> panel) {
    if (totalPanels++ < Figure.PANEL_LIMIT) {
      panels.add(panel);
    }
  }

  /** The observation band is that of a row of the mean size, like the points beside it. */
  private Figure.CurvePanel panel(int group, CurveFit curve, int predictor) {
    return new CurveSlice(learner.recipe(), curve, predictor, curve.typicalSize(), level)
        .panel(groups.heading(group), null, null, sample.rows(group));
  }

  private Figure.CurvePanel panel(int group, List<Effect> effects, int index) {
    Effect effect = effects.get(index);
    String counted = learner.recipe().counted();
    String label =
        switch (effect.unit()) {
          case VALUE -> counted;
          case RATE -> rateLabel();
          case PROBABILITY -> "probability of " + counted;
        };
    String bins =
        switch (effect.unit()) {
          case VALUE -> "";
          case RATE -> "A dot is the observed rate in a level or a bin. ";
          case PROBABILITY -> "A dot is the observed share in a level or a bin. ";
        };
    String order =
        effects.size() > 1
            ? "The most important effect comes first. Dots and curves hold all else at typical values."
            : "";
    note = index == 0 && (note.isEmpty() || effects.size() > 1) ? (bins + order).strip() : note;
    return EffectPanel.of(groups.heading(group), label, effect, level, effects.size() == 1);
  }

  Figure figure() {
    if (!panels.isEmpty()) {
      Figure curves =
          new Figure.Curves(panels.stream().map(Supplier::get).toList(), totalPanels, level);
      return note.isEmpty() ? curves : new Figure.Noted(curves, note);
    }
    if (parameters.isEmpty()) {
      return new Figure.Empty(
          groups.size() == 0 ? "There are no groups." : "There is no estimate yet.");
    }
    ParameterFit first = parameters.get(0).fit();
    Figure.Subject subject =
        new Figure.Subject(first.noun(), rateLabel(), first.most(), level, learner.threshold());
    List<Figure.Estimate> estimates = parameters.stream().map(this::estimate).toList();
    Distribution prior = first.prior();
    Figure figure =
        estimates.size() == 1 && prior != null
            ? new Figure.OneEstimate(
                subject, estimates.get(0), prior, first.likelihood(), data(first))
            : new Figure.ManyEstimates(subject, groups.columns().label(), estimates, overall());
    Double halfLife = time == null ? null : time.halfLife();
    return halfLife == null
        ? figure
        : new Figure.Noted(
            figure, "Older rows count less, with a half-life of " + Words.number(halfLife) + ".");
  }

  private String rateLabel() {
    Variables variables = learner.recipe().variables();
    if (!learner.recipe().kind().traits().isDiscrete()) {
      return learner.recipe().counted();
    }
    return learner.recipe().counted()
        + " per "
        + Objects.requireNonNullElse(
            variables.size(), learner.days() == EmptyDays.FILLED ? "day" : "row");
  }

  private double overall() {
    return parameters.stream().mapToDouble(each -> each.fit().totalResponse()).sum()
        / parameters.stream().mapToDouble(each -> each.fit().totalSize()).sum();
  }

  private Figure.Estimate estimate(Parameter parameter) {
    ParameterFit fit = parameter.fit();
    return new Figure.Estimate(
        () -> groups.title(parameter.group()),
        fit.posterior(),
        fit.prior() == null ? Double.NaN : fit.totalResponse() / fit.totalSize());
  }

  private String data(ParameterFit fit) {
    Traits traits = learner.recipe().kind().traits();
    return fit.totalSize() > 0
        ? "%s: %s. %s: %s."
            .formatted(
                traits.response().total(),
                total(fit.totalResponse()),
                traits.size().title(),
                total(fit.totalSize()))
        : "With no %s yet, the posterior is the prior.".formatted(traits.size().key());
  }

  private static String total(double value) {
    return value >= 1000 ? Words.number(Math.rint(value)) : Words.rounded(value);
  }
}

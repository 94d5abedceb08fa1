package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.Sample;
import org.jspecify.annotations.Nullable;

/** The regression's picture: a panel for each predictor of each of the first groups. */
final class CurvePanels {
  private final Model model;
  private final Groups groups;
  private final Sample sample;
  private final double level;
  private final List<Supplier<Figure.CurvePanel>> panels = new ArrayList<>();
  private long total;

  CurvePanels(Model model, Groups groups, Sample sample, double level) {
    this.model = model;
    this.groups = groups;
    this.sample = sample;
    this.level = level;
  }

  /** Takes the next group's curve, if it has one. */
  void offer(int group, @Nullable Curve curve) {
    for (int j = 0; curve != null && j < model.predictors().size(); j++) {
      int predictor = j;
      if (total++ < Figure.PANEL_LIMIT) {
        panels.add(() -> panel(group, curve, predictor));
      }
    }
  }

  /** The observation band is that of a row with the mean weight, like the points beside it. */
  private Figure.CurvePanel panel(int group, Curve curve, int predictor) {

    return new Section(model, curve, predictor, curve.meanWeight(), curve.noise().halfWidth(level))
        .panel(groups.title(group), null, null, sample.rows(group));
  }

  Figure figure() {
    return panels.isEmpty()
        ? new Figure.Empty("There are no groups.")
        : new Figure.Curves(panels.stream().map(Supplier::get).toList(), total, level);
  }
}

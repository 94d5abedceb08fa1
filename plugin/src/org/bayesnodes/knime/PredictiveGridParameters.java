package org.bayesnodes.knime;

import java.util.Optional;
import org.bayesnodes.knime.dialog.AppliesTo;
import org.bayesnodes.knime.dialog.IntervalParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Palette;
import org.bayesnodes.picture.PictureSettings;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Before;
import org.knime.node.parameters.layout.Inside;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.layout.Section;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of Predictive Grid. */
@LoadDefaultsForAbsentFields
final class PredictiveGridParameters extends IntervalParameters {
  @Section(title = "Grid for a regression")
  @Effect(predicate = AppliesTo.Regressions.class, type = EffectType.SHOW)
  @Inside(Sections.class)
  @Before(CountSection.class)
  interface RegressionSection {}

  @Section(title = "Grid for counts")
  @Effect(predicate = AppliesTo.Parameters.class, type = EffectType.SHOW)
  @Inside(Sections.class)
  @Before(Sections.Results.class)
  interface CountSection {}

  @Layout(RegressionSection.class)
  RegressionGridParameters regression = new RegressionGridParameters();

  @Layout(CountSection.class)
  CountGridParameters counts = new CountGridParameters();

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  @Widget(
      title = "Colours",
      description =
          """
          The heat map's colours, from low to high probability. <i>Viridis</i> runs from violet to yellow, \
          and also reads well in grey. <i>Cool warm</i> runs from blue to red, and <i>Heat</i> has the \
          colours of glowing metal.""")
  @ValueSwitchWidget
  @Effect(predicate = DrawsHeatMap.class, type = EffectType.SHOW)
  @Layout(Sections.Picture.class)
  Palette palette = PictureSettings.DEFAULT.palette();

  @Widget(
      title = "Show the mean and the interval as lines",
      description = "Draws <i>Prediction</i>, <i>Lower</i> and <i>Upper</i> over the heat map.")
  @Effect(predicate = DrawsHeatMap.class, type = EffectType.SHOW)
  @Layout(Sections.Picture.class)
  boolean showLines = PictureSettings.DEFAULT.lines();

  /** Core's settings, from the section for this kind of posterior. */
  GridSettings settings(PosteriorLayout posterior, boolean hasObservations) {
    return posterior.kind().traits().isRegression()
        ? regression.settings(level(), posterior.variables())
        : counts.settings(level(), hasObservations);
  }

  Optional<PictureSettings> pictureSettings() {
    return picture.settings(palette, showLines);
  }

  static final class DrawsHeatMap implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(AppliesTo.Regressions.class)
          .or(initializer.getPredicate(CountGridParameters.OverRange.class))
          .and(initializer.getPredicate(PictureParameters.Drawn.class));
    }
  }
}

package org.bayesnodes.knime;

import java.util.Optional;
import org.bayesnodes.grid.GridSettings;
import org.bayesnodes.knime.dialog.AppliesTo;
import org.bayesnodes.knime.dialog.IntervalParameters;
import org.bayesnodes.knime.dialog.PictureParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.plot.Palette;
import org.bayesnodes.plot.PictureSettings;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.table.Schema;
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
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of Predictive Grid. */
@LoadDefaultsForAbsentFields
final class PredictiveGridParameters extends IntervalParameters {
  enum Colours {
    @Label(value = "Viridis", description = "From violet to yellow. It also reads well in grey.")
    VIRIDIS,
    @Label(value = "Cool-warm", description = "From blue to red.")
    COOL_WARM,
    @Label(value = "Heat", description = "The colours of glowing metal.")
    HEAT
  }

  @Section(title = "Grid for a regression")
  @Effect(predicate = AppliesTo.Regression.class, type = EffectType.SHOW)
  @Inside(Sections.class)
  @Before(CountSection.class)
  interface RegressionSection {}

  @Section(title = "Grid for counts")
  @Effect(predicate = AppliesTo.Counts.class, type = EffectType.SHOW)
  @Inside(Sections.class)
  @Before(Sections.Results.class)
  interface CountSection {}

  @Layout(RegressionSection.class)
  RegressionGridParameters regression = new RegressionGridParameters();

  @Layout(CountSection.class)
  CountGridParameters counts = new CountGridParameters();

  @Layout(Sections.Picture.class)
  PictureParameters picture = new PictureParameters();

  @Widget(title = "Colours", description = "The heat map's colours, from low to high probability.")
  @ValueSwitchWidget
  @Effect(predicate = DrawsHeatMap.class, type = EffectType.SHOW)
  @Layout(Sections.Picture.class)
  Colours palette = Colours.VIRIDIS;

  @Widget(
      title = "Show the mean and the interval as lines",
      description = "Draws <i>Prediction</i>, <i>Lower</i> and <i>Upper</i> over the heat map.")
  @Effect(predicate = DrawsHeatMap.class, type = EffectType.SHOW)
  @Layout(Sections.Picture.class)
  boolean showLines = PictureSettings.DEFAULT.lines();

  /** Core's settings, from the section for this kind of posterior. */
  GridSettings settings(Schema posterior, boolean hasObservations) {
    return AppliesTo.posterior(PosteriorKind.REGRESSION, posterior)
        ? regression.settings(level)
        : counts.settings(level, hasObservations);
  }

  Optional<PictureSettings> pictureSettings() {
    return picture.settings(
        switch (palette) {
          case VIRIDIS -> Palette.VIRIDIS;
          case COOL_WARM -> Palette.COOL_WARM;
          case HEAT -> Palette.HEAT;
        },
        showLines);
  }

  static final class DrawsHeatMap implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      return initializer
          .getPredicate(AppliesTo.Regression.class)
          .or(initializer.getPredicate(CountGridParameters.OverRange.class))
          .and(initializer.getPredicate(PictureParameters.Drawn.class));
    }
  }
}

package org.bayesnodes.knime;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.knime.dialog.BaselineChoices;
import org.bayesnodes.knime.dialog.ColumnChoices;
import org.bayesnodes.knime.dialog.IntervalParameters;
import org.bayesnodes.knime.dialog.RankingPictureParameters;
import org.bayesnodes.knime.dialog.Sections;
import org.bayesnodes.knime.dialog.WhenChosen;
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.operation.compare.Against;
import org.bayesnodes.operation.compare.Better;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of Compare Groups. */
@LoadDefaultsForAbsentFields
final class CompareGroupsParameters extends IntervalParameters {
  @Widget(
      title = "Compare the values of",
      description =
          """
          One of the posterior's group columns, such as the variant. Its values are compared within \
          each value of the other group columns. <i>Automatic</i> takes the last.""")
  @ChoicesProvider(GroupChoices.class)
  @ValueReference(BaselineChoices.ByColumn.class)
  @Layout(Sections.Groups.class)
  String byColumn = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Compare each with",
      description =
          """
          A <i>Baseline</i> is one of the groups, such as the control of a test. The <i>Average</i> is \
          that of all groups, weighted by their size, and suits stores or hospitals.""")
  @ValueSwitchWidget
  @ValueReference(AgainstSetting.class)
  @Layout(Sections.Groups.class)
  Against against = CompareSettings.DEFAULT.against();

  @Widget(
      title = "Baseline",
      description =
          """
          The value that the others are compared with, such as the control. Execute the learner to \
          see the list.""")
  @ChoicesProvider(BaselineChoices.class)
  @ValueReference(BaselineChoices.Setting.class)
  @Effect(predicate = HasBaseline.class, type = EffectType.SHOW)
  @Layout(Sections.Groups.class)
  String baseline = ColumnChoices.AUTOMATIC;

  @Widget(
      title = "Which is better",
      description =
          """
          <i>Higher</i> for conversions or sales, <i>Lower</i> for defects or claims. It decides \
          <i>P(Best)</i> and <i>Expected Loss</i>.""")
  @ValueSwitchWidget
  @Layout(Sections.Groups.class)
  Better better = CompareSettings.DEFAULT.better();

  @Widget(
      title = "Compare within the periods that the groups share",
      description =
          """
          For a posterior that was learned with a time column. Then a weekend, or a change in the split \
          of the traffic, does not pass for a difference. Turn it off for groups that follow each \
          other in time, such as before and after.""")
  @Layout(Sections.Groups.class)
  boolean withinPeriods = CompareSettings.DEFAULT.withinPeriods();

  @Layout(Sections.Picture.class)
  RankingPictureParameters picture = new RankingPictureParameters();

  CompareSettings settings() {
    return new CompareSettings(
        ColumnChoices.chosen(byColumn),
        against == Against.BASELINE ? BaselineChoices.chosen(baseline) : null,
        better,
        level(),
        against,
        withinPeriods);
  }

  interface AgainstSetting extends ParameterReference<Against> {}

  static final class HasBaseline extends WhenChosen<Against> {
    HasBaseline() {
      super(AgainstSetting.class, Against.BASELINE);
    }
  }

  /** The group columns of the posterior at the first port. */
  static final class GroupChoices extends ColumnChoices {
    GroupChoices() {
      super(0, ColumnType::givesGroups, AUTOMATIC);
    }

    @Override
    protected Stream<DataColumnSpec> candidates(NodeParametersInput input, DataTableSpec spec) {
      Schema schema = Specs.toSchema(spec);
      List<String> groups =
          PosteriorLayout.expectedTraits(schema).isPresent()
              ? PosteriorLayout.expect(schema).groupNames()
              : List.of();
      return spec.stream().filter(column -> groups.contains(column.getName()));
    }
  }
}

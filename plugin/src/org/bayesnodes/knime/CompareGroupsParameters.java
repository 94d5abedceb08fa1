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
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.operation.compare.Better;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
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
      title = "Baseline",
      description =
          """
          The value that the others are compared with, such as the control. Execute the learner to \
          see the list.""")
  @ChoicesProvider(BaselineChoices.class)
  @ValueReference(BaselineChoices.Setting.class)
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

  @Layout(Sections.Picture.class)
  RankingPictureParameters picture = new RankingPictureParameters();

  CompareSettings settings() {
    return new CompareSettings(
        ColumnChoices.chosen(byColumn), BaselineChoices.chosen(baseline), better, level());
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

package org.bayesnodes.knime.dialog;

import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;

/** The settings of every node that learns a posterior. */
public abstract class LearningParameters extends RowParameters {
  @Widget(
      title = "Group columns (a result for each group)",
      description =
          """
          The columns that make a group, such as site or product. Each combination of their \
          values gets a result of its own, and a missing value is a group too. Without any, all \
          rows are one group.""")
  @ChoicesProvider(GroupChoices.class)
  @TwinlistWidget(includedLabel = "Group by", excludedLabel = "Available")
  @Layout(Sections.Groups.class)
  String[] groupColumns = {};

  @Widget(
      title = "Time stamp of each row (against counting twice)",
      description =
          """
          Optional: a number, a date, a date with a time, or text such as 2025-03-31. \
          Whole numbers such as 20250331 count as dates. The \
          posterior then remembers each group's last time, so that a batch that is fed again \
          with the previous posterior is not counted twice. It adds no trend: for that, make the \
          date a predictor of a regression. Choose it in an A/B test, so that \
          <i>Compare Groups</i> compares the groups day by day.""")
  @ChoicesProvider(TimeChoices.class)
  @Layout(Sections.Time.class)
  String timeColumn = ColumnChoices.NONE;

  @Widget(
      title = "If the previous posterior has counted a row",
      description =
          """
          That is a row whose time is no later than its group's <i>Last Time</i> or, without a time \
          stamp, a recent batch that comes again. <i>Fail</i> stops the node, so nothing is counted twice. \
          <i>Skip</i> leaves it out and warns, for batches that overlap. <i>Accept</i> counts it, for data \
          that arrives late.""")
  @ValueSwitchWidget
  @Layout(Sections.Time.class)
  Repeats onRepeat = Repeats.DEFAULT;

  @Widget(
      title = "Accept a jump in time",
      description =
          """
          A time far ahead of all earlier ones, such as a mistyped year, stops the node: later rows \
          would pass for already counted, and a half-life would erase the history. Tick this if the \
          data really resumes after a long pause.""")
  @Advanced
  @Layout(Sections.Time.class)
  boolean acceptTimeJumps;

  @Widget(
      title = "Let old data fade",
      description =
          "Gives old rows less weight, so that the estimate can follow a change. It needs the time stamp.")
  @ValueReference(UseHalfLife.class)
  @Layout(Sections.Time.class)
  boolean useHalfLife;

  @Widget(
      title = "Half-life (in days, for dates)",
      description =
          """
          The age at which a row counts half, measured back from the newest time in any group, or \
          for an automatic curve in its own. \
          For a time column of numbers it is in their units. The prior does not fade.""")
  @Effect(predicate = UseHalfLife.class, type = EffectType.SHOW)
  @Layout(Sections.Time.class)
  @Persistor(HalfLife.class)
  String halfLife = "30";

  /** Core's settings. */
  public LearnerSettings learning() {
    Double length = useHalfLife ? NumberText.decimal("half-life", halfLife) : null;
    return new LearnerSettings(
            ColumnChoices.listed(groupColumns),
            TimeSettings.of(ColumnChoices.chosen(timeColumn), onRepeat, acceptTimeJumps, length),
            onMissing,
            level())
        .onRepeatedBatch(onRepeat);
  }

  static final class UseHalfLife implements BooleanReference {}

  static final class HalfLife extends StoredNumber.Decimal {}

  static final class GroupChoices extends ColumnChoices {
    GroupChoices() {
      super(0, ColumnType::givesGroups);
    }
  }

  static final class TimeChoices extends ColumnChoices {
    TimeChoices() {
      super(0, ColumnType::givesTimes, NONE);
    }
  }
}

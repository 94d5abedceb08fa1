package org.bayesnodes.knime.dialog;

import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.Effect.EffectType;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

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
  @Layout(Sections.Groups.class)
  String[] groupColumns = {};

  @Widget(
      title = "Time of each row",
      description =
          """
          Optional: a number, a date, a date with a time, or text such as 2025-03-31. The \
          posterior then remembers each group's last time, so that a batch that is fed again \
          with the previous posterior is not counted twice.""")
  @ChoicesProvider(TimeChoices.class)
  @ValueReference(TimeColumn.class)
  @Layout(Sections.Time.class)
  String timeColumn = ColumnChoices.NONE;

  @Widget(
      title = "If a row is not newer than the previous posterior",
      description =
          """
          What to do with a row whose time is no later than its group's <i>Last Time</i> in the \
          previous posterior. <i>Fail</i> stops the node, so nothing is counted twice. <i>Skip</i> leaves \
          the row out and warns, for batches that overlap. <i>Accept</i> counts it, for data that \
          arrives late.""")
  @ValueSwitchWidget
  @Effect(predicate = HasTime.class, type = EffectType.SHOW)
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
  @Effect(predicate = HasTime.class, type = EffectType.SHOW)
  @Layout(Sections.Time.class)
  boolean acceptTimeJumps;

  /** Core's settings, with the half-life of a node that has one. */
  public LearnerSettings learning(@Nullable Double halfLife) {
    return new LearnerSettings(
        ColumnChoices.listed(groupColumns),
        TimeSettings.of(ColumnChoices.chosen(timeColumn), onRepeat, acceptTimeJumps, halfLife),
        onMissing,
        level);
  }

  interface TimeColumn extends ParameterReference<String> {}

  /** Whether a time column is chosen. */
  public static final class HasTime implements EffectPredicateProvider {
    @Override
    public EffectPredicate init(PredicateInitializer initializer) {
      PredicateInitializer.StringReference column = initializer.getString(TimeColumn.class);
      return column.isEqualTo(ColumnChoices.NONE).or(column.isEqualTo("")).negate();
    }
  }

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

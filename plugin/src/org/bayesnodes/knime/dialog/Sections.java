package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.layout.After;
import org.knime.node.parameters.layout.Section;

/** The dialogs' sections, in order. A dialog shows those in which it has settings. */
public interface Sections {
  /** The columns to read. */
  @Section(title = "Columns")
  interface Columns {}

  /** The groups. */
  @Section(title = "Groups")
  @After(Columns.class)
  interface Groups {}

  /** What is believed before the data. */
  @Section(title = "Prior")
  @After(Groups.class)
  interface Prior {}

  /** The shape of the curve. */
  @Section(title = "Curve")
  @After(Prior.class)
  interface Curve {}

  /** The seasons, for a learner that always offers them. */
  @Section(title = SeasonParameters.SECTION)
  @After(Curve.class)
  interface Seasons {}

  /** The time guard and forgetting. */
  @Section(title = "Updating run after run")
  @After(Seasons.class)
  interface Time {}

  /** The choices of an automatic curve, for a learner that always offers them. */
  @Section(title = CurveParameters.SECTION)
  @Advanced
  @After(Time.class)
  interface Model {}

  /** What the tables hold. */
  @Section(title = "Results")
  @After(Model.class)
  interface Results {}

  /** Values to compare with the predictions. */
  @Section(title = "Compare with what happened (optional)")
  @After(Results.class)
  interface Observed {}

  /** The image output. */
  @Section(title = "Picture")
  @Advanced
  @After(Observed.class)
  interface Picture {}

  /** Rows that lack a value. */
  @Section(title = "Incomplete rows")
  @Advanced
  @After(Picture.class)
  interface IncompleteRows {}
}

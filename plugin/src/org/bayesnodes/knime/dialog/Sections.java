package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.layout.After;
import org.knime.node.parameters.layout.Section;

/** The dialogs' sections, in order. A dialog shows those in which it has settings. */
public interface Sections {
  /** The columns to read. */
  @Section(title = "Columns")
  interface Columns {}

  /** How large or how precise each new row is. */
  @Section(title = "Size of each row")
  @After(Columns.class)
  interface RowSize {}

  /** The groups. */
  @Section(title = "Groups")
  @After(RowSize.class)
  interface Groups {}

  /** What is believed before the data. */
  @Section(title = "Prior")
  @After(Groups.class)
  interface Prior {}

  /** The shape of the curve. */
  @Section(title = "Curve")
  @After(Prior.class)
  interface Curve {}

  /** The time guard and forgetting. */
  @Section(title = "Updating over time")
  @After(Curve.class)
  interface Time {}

  /** What the tables hold. */
  @Section(title = "Results")
  @After(Time.class)
  interface Results {}

  /** The level of all intervals. */
  @Section(title = "Intervals")
  @Advanced
  @After(Results.class)
  interface Intervals {}

  /** The image output. */
  @Section(title = "Picture")
  @Advanced
  @After(Intervals.class)
  interface Picture {}

  /** Rows that lack a value. */
  @Section(title = "Incomplete rows")
  @Advanced
  @After(Picture.class)
  interface IncompleteRows {}
}

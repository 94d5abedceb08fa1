package org.bayesnodes.picture;

/** The order of the groups in a picture that has a row for each. */
public enum GroupOrder {
  /** The highest value is at the top. */
  VALUE,

  /** As in the table, which suits months or age bands. */
  TABLE
}

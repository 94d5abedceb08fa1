package org.bayesnodes.bench;

import java.util.Locale;

/** A setting, with its flag and its key in KNIME. Its value is written as the flag takes it. */
public enum Setting {
  GROUP("groupColumns", Form.COLUMNS),
  X("predictorColumns", Form.COLUMNS),
  CATEGORY("categoryColumns", Form.COLUMNS),
  BY("byColumns", Form.COLUMNS),
  MULTIPLY_BY("multiplierColumn", Form.COLUMN),
  Y("targetColumn", Form.COLUMN),
  COUNT("countColumn", Form.COLUMN),
  EXPOSURE("exposureColumn", Form.COLUMN),
  SUCCESSES("successesColumn", Form.COLUMN),
  TRIALS("trialsColumn", Form.COLUMN),
  WEIGHT("weightColumn", Form.COLUMN),
  TIME("timeColumn", Form.COLUMN),
  OBSERVED("observedColumn", Form.COLUMN),
  READING("readingColumn", Form.COLUMN),
  SHAPE("shape", Form.WORD),
  PRIOR("prior", Form.WORD),
  DISPERSION("dispersion", Form.WORD),
  REPEATS("onRepeat", Form.WORD),
  AGAINST("against", Form.WORD),
  KEEP_ROWS("rowsToKeep", Form.KEPT_ROWS),
  AHEAD("ahead", Form.STEPS_AHEAD),
  CONTRIBUTIONS("contributions", Form.SWITCH),
  SEASON("seasons", Form.TEXT),
  BASELINE("baseline", Form.TEXT),
  HALF_LIFE("halfLife", Form.OPTIONAL_NUMBER),
  QUANTILE("quantile", Form.OPTIONAL_NUMBER),
  FILL_DAYS("fillDays", Form.SWITCH),
  /** The picture's format. A job without one draws nothing. */
  FORMAT("format", Form.PICTURE);

  /** What a value is. Several columns or seasons have blanks between them. */
  public enum Form {
    COLUMN,
    COLUMNS,
    WORD,
    TEXT,
    OPTIONAL_NUMBER,
    SWITCH,
    KEPT_ROWS,
    STEPS_AHEAD,
    PICTURE
  }

  public final String key;
  public final Form form;

  Setting(String key, Form form) {
    this.key = key;
    this.form = form;
  }

  String flag() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean namesColumns() {
    return form == Form.COLUMN || form == Form.COLUMNS;
  }
}

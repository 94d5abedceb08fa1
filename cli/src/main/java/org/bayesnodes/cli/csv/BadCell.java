package org.bayesnodes.cli.csv;

/** A cell that cannot be read. The message continues "The value '…' in column '…', line …". */
final class BadCell extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadCell(String predicate) {
    super(predicate);
  }
}

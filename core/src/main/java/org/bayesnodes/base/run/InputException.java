package org.bayesnodes.base.run;

/** A refusal of data or settings. Its message is for the user, and names the cause and a remedy. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}

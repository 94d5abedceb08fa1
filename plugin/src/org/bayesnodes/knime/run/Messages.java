package org.bayesnodes.knime.run;

/** Core's messages, as a node shows them. */
final class Messages {
  private Messages() {}

  /** Core names a setting in words, and then its flag in brackets, which a dialog does not have. */
  static String withoutFlags(String message) {
    return message.replaceAll(" \\(--[a-z][^()]*\\)", "");
  }

  static String of(RuntimeException refusal) {
    return withoutFlags(String.valueOf(refusal.getMessage()));
  }
}

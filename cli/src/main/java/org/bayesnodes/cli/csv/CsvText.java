package org.bayesnodes.cli.csv;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds lines of plain CSV: UTF-8, commas, decimal points and line feeds. */
final class CsvText {
  /** Whole numbers below this are exact, and are written without a fraction. */
  private static final double WHOLE_LIMIT = 0x1p53;

  private static final int NUMBER_LENGTH = 32;

  private byte[] bytes;
  private int length;

  CsvText(int capacity) {
    bytes = new byte[capacity];
  }

  ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes, 0, length);
  }

  int length() {
    return length;
  }

  void endCell() {
    reserve(1);
    bytes[length++] = ',';
  }

  /** Turns the end of the last cell into the end of the line. */
  void endLine() {
    bytes[length - 1] = '\n';
  }

  /** Writes an earlier cell again. */
  void repeat(int from, int to) {
    reserve(to - from);
    System.arraycopy(bytes, from, bytes, length, to - from);
    length += to - from;
  }

  /** The fewest digits that read back as the same double; nothing for NaN. */
  void number(double value) {
    reserve(NUMBER_LENGTH);
    if (Math.abs(value) < WHOLE_LIMIT && Double.compare(value, (double) (long) value) == 0) {
      length = NumberOutput.outputLong((long) value, bytes, length);
    } else if (!Double.isNaN(value)) {
      append(NumberOutput.toString(value, true));
    }
  }

  void value(@Nullable Object value) {
    if (value instanceof String text) {
      text(text);
    } else if (value instanceof Double number) {
      number(number);
    } else if (value != null) {
      append(value.toString());
    }
  }

  void text(String text) {
    String safe = Formulas.escape(text);
    boolean quote = false;
    for (int i = 0; i < safe.length() && !quote; i++) {
      quote = needsQuotes(safe.charAt(i));
    }
    append(quote ? '"' + safe.replace("\"", "\"\"") + '"' : safe);
  }

  /** Passes on a cell of an input file. */
  void cell(char[] text, int from, int to) {
    reserve(to - from);
    boolean plain = true;
    boolean numeric = true;
    for (int i = from; i < to; i++) {
      char c = text[i];
      plain &= c < 0x80 && !needsQuotes(c);
      numeric &= i == from || (c >= '0' && c <= '9') || c == '.';
      bytes[length + i - from] = (byte) c;
    }
    if (plain && (from == to || !Formulas.concerns(text[from]) || (numeric && text[from] == '-'))) {
      length += to - from;
    } else {
      text(Formulas.unescape(new String(text, from, to - from)));
    }
  }

  /** Also at the other separators, where a spreadsheet may split the cell and find a formula. */
  private static boolean needsQuotes(char c) {
    return c <= ';' && (c == ',' || c == '"' || c == ';' || c < ' ');
  }

  private void append(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, length, encoded.length);
    length += encoded.length;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, 2 * bytes.length));
    }
  }
}

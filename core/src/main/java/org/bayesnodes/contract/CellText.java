package org.bayesnodes.contract;

import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;

/**
 * Bytes as the text of a cell: {@code <prefix><version>.<base64url>.<CRC-32>}.
 *
 * @param limit the most characters
 */
public record CellText(Output column, String prefix, int limit) {
  private static final int VERSION = 1;
  private static final Pattern HEAD = Pattern.compile("([A-Z]+)(\\d{1,6})\\.");

  public String write(byte[] bytes) {
    String text =
        prefix
            + VERSION
            + "."
            + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes)
            + "."
            + checksum(bytes);
    if (text.length() > limit) {
      throw new InputException(
          "The names are so long that '%s' would pass its limit of %s. Shorten them."
              .formatted(column.name(), Words.count(limit, "character")));
    }
    return text;
  }

  private static String checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** Whether the row's cell starts as one of these does. */
  public boolean isIn(StoredRow row) {
    Matcher head = HEAD.matcher(Objects.toString(row.text(column), "").stripLeading());
    return head.lookingAt() && head.group(1).equals(prefix);
  }

  /** The bytes in the row's cell. Refuses one that is missing, cut short or edited. */
  public byte[] read(StoredRow row) {
    String cell = row.text(column);
    if (cell == null) {
      throw row.refusal(column, "is missing. Filter the row out, or fit its group again.");
    }
    if (cell.length() > limit) {
      throw row.refusal(
          column, "is longer than the limit of " + Words.count(limit, "character") + ".");
    }
    String text = cell.strip();
    Matcher head = HEAD.matcher(text);
    if (!head.lookingAt() || !head.group(1).equals(prefix)) {
      throw damaged(row, "it does not start with " + prefix + " and a version");
    }
    int version = Integer.parseInt(head.group(2));
    if (version > VERSION) {
      throw row.refusal(
          column,
          "has format version %s, from a newer Bayes Nodes; this one reads version %s. Update the extension."
              .formatted(version, VERSION));
    }
    int end = text.length() - 9;
    if (end < head.end() || text.charAt(end) != '.') {
      throw row.refusal(
          column,
          "is truncated: it ends after %s, without its checksum. Store it in a longer text column, and use a copy that is whole."
              .formatted(Words.count(text.length(), "character")));
    }
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(text.substring(head.end(), end));
      if (!text.endsWith(checksum(bytes)) || version != VERSION) {
        throw damaged(row, "its checksum does not match");
      }
      return bytes;
    } catch (IllegalArgumentException e) {
      throw invalid(row);
    }
  }

  /** The refusal of bytes that make no sense. */
  public InputException invalid(StoredRow row) {
    return damaged(row, "its content is not valid");
  }

  private InputException damaged(StoredRow row, String sign) {
    return row.refusal(
        column, "is damaged: " + sign + ". Use an unedited copy, or fit the data again.");
  }
}

package org.bayesnodes.cli.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.csv.CsvFormat.Separator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the header and the separator at the top of a file, below any title. A wrong choice is safe:
 * columns are then not found by their names.
 */
final class HeaderSearch {
  private static final int CHARACTERS = 1 << 20;
  private static final int LINES = 50;
  private static final int SAMPLE_ROWS = 100;
  private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?\\d[\\d.,]*+([eE][-+]?\\d+)?");
  private static final Pattern FILLED_LINE =
      Pattern.compile("^.*[^\\s,;|\"].*$", Pattern.MULTILINE);

  private HeaderSearch() {}

  /** One way to read one line as the header. */
  private record Candidate(long line, Separator separator, List<Row> rows, List<String> expected) {
    List<String> cells() {
      return rows.get(0).cells();
    }

    long knownNames() {
      List<String> cells = cells().stream().map(LabelAndTimeParser::text).toList();
      return expected.stream()
          .filter(name -> cells.stream().anyMatch(name.strip()::equalsIgnoreCase))
          .count();
    }

    boolean fitsNextRow() {
      return cells().size() > 1 && (rows.size() == 1 || rows.get(1).width() == cells().size());
    }

    long score() {
      return 4 * knownNames() + (fitsNextRow() ? 2 : 0) + (cells().size() > 1 ? 1 : 0);
    }

    boolean holdsNumbers() {
      return cells().stream().anyMatch(cell -> NUMBER.matcher(cell).matches());
    }

    boolean looksLikeHeader() {
      return fitsNextRow() && cells().stream().filter(cell -> !cell.isEmpty()).count() > 1;
    }

    boolean isRemark() {
      return cells().get(0).startsWith("# ") || cells().get(0).equals("sep=");
    }

    /** Nameless columns at the right count only as far as the first rows have values in them. */
    Header header() {
      int filled = rows.stream().mapToInt(Row::filledWidth).max().orElseThrow();
      return new Header(line, separator, cells().subList(0, Math.min(filled, cells().size())));
    }
  }

  /**
   * The first line with one of the expected names; failing that, the first with several names and
   * as many cells as the next; failing that, the first. Below the first, a line with numbers is
   * data.
   */
  static Header find(TextFile file, CsvFormat format, List<String> expected) {
    Integer stated = format.headerLine();
    long linesAbove = stated == null ? 0 : stated - 1;
    String top = top(file, linesAbove);
    List<Candidate> candidates = new ArrayList<>();
    Matcher filled = FILLED_LINE.matcher(top);
    for (int tried = 0; tried < (stated == null ? LINES : 1) && filled.find(); tried++) {
      long line = linesAbove + 1 + top.substring(0, filled.start()).lines().count();
      Candidate best = bestReading(top.substring(filled.start()), line, format, expected);
      if (best == null) {
        continue;
      }
      if (best.knownNames() > 0 && (tried == 0 || !best.holdsNumbers())) {
        return best.header();
      }
      candidates.add(best);
      if (expected.isEmpty() && best.holdsNumbers()) {
        break;
      }
    }
    if (candidates.isEmpty() && (stated != null || filled.reset().find())) {
      throw new InputException(
          "No column names can be read at %s. Check its quotes, or give their line with %s."
              .formatted(file.lineName(linesAbove + 1), format.flag("header-line")));
    }
    List<Candidate> plain = candidates.stream().filter(line -> !line.isRemark()).toList();
    return plain.stream()
        .takeWhile(line -> !line.holdsNumbers())
        .filter(Candidate::looksLikeHeader)
        .findFirst()
        .or(() -> plain.stream().findFirst())
        .or(() -> candidates.stream().findFirst())
        .map(Candidate::header)
        .orElse(new Header(1, Separator.COMMA, List.of()));
  }

  private static @Nullable Candidate bestReading(
      String text, long line, CsvFormat format, List<String> expected) {
    Separator stated = format.separator();
    Candidate best = null;
    for (Separator separator : stated == null ? List.of(Separator.values()) : List.of(stated)) {
      List<Row> rows = sample(text, separator);
      if (!rows.isEmpty() && rows.get(0).line() == 1) {
        Candidate candidate = new Candidate(line, separator, rows, expected);
        if (best == null || candidate.score() > best.score()) {
          best = candidate;
        }
      }
    }
    return best;
  }

  /** The first rows, as far as they can be parsed with this separator. */
  private static List<Row> sample(String text, Separator separator) {
    List<Row> rows = new ArrayList<>();
    try {
      new RowParser(new StringReader(text), separator, 0, Integer.MAX_VALUE)
          .readInto(rows, SAMPLE_ROWS);
      return rows;
    } catch (CsvParseException e) {
      return rows;
    }
  }

  private static String top(TextFile file, long linesAbove) {
    try (FileChannel channel = FileChannel.open(file.path())) {
      CharBuffer top = CharBuffer.allocate((int) Math.min(CHARACTERS, channel.size() + 2));
      BufferedReader text = file.textBelow(linesAbove, channel);
      while (text.read(top) > 0) {}
      return top.flip().toString();
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }
}

package org.bayesnodes.picture;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** A picture's fonts, and text cut to the room that it has. */
record Lettering(Font title, Font heading, Font label, Font small) {
  private static final String ELLIPSIS = "…";

  /** Line breaks, and the characters that XML cannot hold. */
  private static final Pattern BLANKS =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{FFFE}\\x{FFFF}]+");

  private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

  /** The system's sans-serif font, or the first installed font that has the glyphs it lacks. */
  static Lettering covering(String text, CancelCheck cancel) {
    Lettering usual = of(Font.SANS_SERIF);
    if (usual.covers(text)) {
      return usual;
    }
    for (String family :
        GraphicsEnvironment.getLocalGraphicsEnvironment()
            .getAvailableFontFamilyNames(Locale.ROOT)) {
      cancel.check();
      Lettering other = of(family);
      if (other.covers(text)) {
        return other;
      }
    }
    return usual;
  }

  /** Whether Java can measure text on this machine, for which it needs a font. */
  static boolean works() {
    try {
      return width("a", of(Font.SANS_SERIF).label) > 0;
    } catch (RuntimeException | Error noFont) {
      return false;
    }
  }

  private static Lettering of(String family) {
    return new Lettering(
        new Font(family, Font.BOLD, 16),
        new Font(family, Font.BOLD, 11),
        new Font(family, Font.PLAIN, 12),
        new Font(family, Font.PLAIN, 11));
  }

  boolean covers(String text) {
    return label.canDisplayUpTo(oneLine(text) + "Aa0%" + ELLIPSIS + Numerals.MINUS) < 0;
  }

  static double width(String text, Font font) {
    return font.getStringBounds(text, MEASURE).getWidth();
  }

  /** The text on one line. If too wide it loses its middle, since names often differ at the end. */
  static String fit(String text, Font font, double width) {
    String line = oneLine(text);
    int[] letters = line.codePoints().toArray();
    IntFunction<String> shortened =
        kept ->
            kept == letters.length
                ? line
                : new String(letters, 0, kept - kept / 3).stripTrailing()
                    + ELLIPSIS
                    + new String(letters, letters.length - kept / 3, kept / 3).stripLeading();
    return shortened.apply(mostThatFit(letters.length, shortened, font, width));
  }

  /** The text on at most so many lines, broken at spaces where it has any. */
  static List<String> wrap(String text, Font font, double width, int lineLimit) {
    List<String> lines = new ArrayList<>();
    String rest = oneLine(text);
    while (lines.size() < lineLimit - 1 && !rest.isEmpty()) {
      int[] letters = rest.codePoints().toArray();
      IntFunction<String> start = kept -> new String(letters, 0, kept);
      String line = start.apply(mostThatFit(letters.length, start, font, width));
      int space = rest.lastIndexOf(' ', line.length());
      int end = line.length() < rest.length() && space > line.length() / 2 ? space : line.length();
      lines.add(rest.substring(0, end));
      rest = rest.substring(end).stripLeading();
    }
    if (!rest.isEmpty()) {
      lines.add(fit(rest, font, width));
    }
    return lines;
  }

  private static int mostThatFit(int letters, IntFunction<String> text, Font font, double width) {
    int fits = 0;
    // Letters are over a unit wide, so a name of any length costs no more than a full line.
    int tooMany = (int) Math.min(letters, width) + 1;
    for (int kept = tooMany - 1; kept > fits; kept = (fits + tooMany) / 2) {
      if (width(text.apply(kept), font) <= width) {
        fits = kept;
      } else {
        tooMany = kept;
      }
    }
    return fits;
  }

  private static String oneLine(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }
}

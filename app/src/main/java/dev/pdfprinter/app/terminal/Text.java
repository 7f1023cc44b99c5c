package dev.pdfprinter.app.terminal;

import java.time.Duration;
import java.util.Locale;

/** Makes values fit to print. */
public final class Text {
  private Text() {}

  /**
   * Spells out what would break the line, steer the terminal or reorder its neighbours, so that a
   * user's text cannot pose as the program's.
   */
  public static String harmless(String text) {
    var result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> result.append("\\n");
        case '\r' -> result.append("\\r");
        case '\t' -> result.append("\\t");
        default -> {
          if (isControl(c)) {
            result.append("\\u%04X".formatted((int) c));
          } else {
            result.append(c);
          }
        }
      }
    }
    return result.toString();
  }

  /** Rounds to the two largest units, such as 850ms, 42s, 3m 20s or 2d 4h. */
  public static String duration(Duration duration) {
    if (duration.toDays() > 0) {
      return duration.toDays() + "d " + duration.toHoursPart() + "h";
    }
    if (duration.toHours() > 0) {
      return duration.toHours() + "h " + duration.toMinutesPart() + "m";
    }
    if (duration.toMinutes() > 0) {
      return duration.toMinutes() + "m " + duration.toSecondsPart() + "s";
    }
    return duration.toSeconds() > 0 ? duration.toSeconds() + "s" : duration.toMillis() + "ms";
  }

  /** Groups the digits, as in 200,000. */
  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** The number of terminal columns that the text takes. */
  static int width(String text) {
    return text.codePoints().map(Text::width).sum();
  }

  private static int width(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        Character.isIdeographic(c)
            || (c >= 0x3000 && c <= 0x33FF) // Kana and East Asian punctuation
            || (c >= 0xAC00 && c <= 0xD7A3) // Hangul
            || (c >= 0xFF01 && c <= 0xFF60) // Full-width forms
            || (c >= 0x1F300 && c <= 0x1FAFF); // Emoji
    return wide ? 2 : 1;
  }

  private static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E) // Line separators and direction overrides
        || (c >= 0x2066 && c <= 0x2069); // Direction isolates
  }
}

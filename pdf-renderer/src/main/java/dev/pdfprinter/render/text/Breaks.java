package dev.pdfprinter.render.text;

import java.util.BitSet;

/**
 * Where a line may end, by the Unicode line breaking algorithm (UAX #14). Bit {@code i} stands for
 * the place before character {@code i}.
 */
final class Breaks {
  private static final String NEVER_STARTS_LINE = ")]}!?,.:;/»›";
  private static final String OPENS = "([{«‹¿¡„‚";
  private static final char EM_DASH = '—';

  private Breaks() {}

  static BitSet of(String text) {
    return Characters.isPlain(text) ? alphabetic(text) : Icu.breaks(text);
  }

  /** The rules that matter between Latin, Greek and Cyrillic words, without the cost of ICU. */
  private static BitSet alphabetic(String text) {
    var breaks = new BitSet(text.length());
    char lastVisible = '(';
    for (int i = 1; i < text.length(); i++) {
      char before = text.charAt(i - 1);
      char after = text.charAt(i);
      if (before != ' ') {
        lastVisible = before;
      }
      if (before >= 'A' && before <= 'z' && after != EM_DASH) {
        continue;
      }
      if (after == ' ' || after == '\n') {
        continue;
      }
      boolean allowed =
          switch (before) {
            case ' ' -> OPENS.indexOf(lastVisible) < 0 && !closes(text, i);
            case Characters.SOFT_HYPHEN, EM_DASH -> Character.isLetterOrDigit(after);
            case '-', '/' -> Character.isLetter(after) && followsWord(text, i - 1);
            case '‐', '–', '?', '!', '|' ->
                Character.isLetterOrDigit(after) && followsWord(text, i - 1);
            default -> after == EM_DASH && Character.isLetterOrDigit(before);
          };
      if (allowed) {
        breaks.set(i);
      }
    }
    return breaks;
  }

  /** A full stop, comma or German quotation mark that a word follows opens that word. */
  private static boolean closes(String text, int index) {
    return NEVER_STARTS_LINE.indexOf(text.charAt(index)) >= 0
        && !(index + 1 < text.length() && Character.isLetterOrDigit(text.charAt(index + 1)));
  }

  private static boolean followsWord(String text, int index) {
    return index > 0 && text.charAt(index - 1) > ' ';
  }

  /** In a class of its own, so that ICU is loaded only for text that needs it. */
  private static final class Icu {
    static BitSet breaks(String text) {
      var iterator = com.ibm.icu.text.BreakIterator.getLineInstance(com.ibm.icu.util.ULocale.ROOT);
      iterator.setText(text);
      var breaks = new BitSet(text.length());
      for (int i = iterator.next(); i > 0; i = iterator.next()) {
        breaks.set(i);
      }
      return breaks;
    }
  }
}

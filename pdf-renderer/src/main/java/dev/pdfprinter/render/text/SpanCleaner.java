package dev.pdfprinter.render.text;

import dev.pdfprinter.render.style.TextStyle.Whitespace;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Applies the white space rules, after which a space and {@code \n} are all that is left of it. */
final class SpanCleaner {
  private static final int TAB_STOP = 8;

  private final StringBuilder text = new StringBuilder();
  private final int[] ends;
  private int lineStart;
  private boolean spaceIsCollapsible;

  private SpanCleaner(int spans) {
    ends = new int[spans];
  }

  /** The spans with their text cleaned. Those left without text are left out. */
  static List<Span> clean(List<Span> spans) {
    var cleaner = new SpanCleaner(spans.size());
    for (int i = 0; i < spans.size(); i++) {
      cleaner.append(spans.get(i), i);
    }
    cleaner.dropSpace(spans.size());
    var cleaned = new ArrayList<Span>(spans.size());
    for (int i = 0, start = 0; i < spans.size(); start = cleaner.ends[i++]) {
      if (cleaner.ends[i] > start) {
        cleaned.add(spans.get(i).withText(compose(cleaner.text.substring(start, cleaner.ends[i]))));
      }
    }
    return cleaned;
  }

  private void append(Span span, int index) {
    String source = span.text();
    Whitespace mode = span.style().whitespace();
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c == '\r' && source.startsWith("\n", i + 1)) {
        continue;
      }
      boolean lineEnd = c == '\n' || c == '\r' || c == '\u0085';
      // In "lines", a line end before any text is the XML's indentation.
      boolean kept = mode == Whitespace.PRESERVE || (mode == Whitespace.LINES && !text.isEmpty());
      if (c == '\u2028' || c == '\u2029' || (lineEnd && kept)) {
        dropSpace(index);
        text.append('\n');
        lineStart = text.length();
      } else if (c == ' ' || c == '\t' || lineEnd) {
        appendSpace(c, mode);
      } else {
        text.append(c);
        spaceIsCollapsible = false;
      }
    }
    ends[index] = text.length();
  }

  private void appendSpace(char c, Whitespace mode) {
    if (mode == Whitespace.PRESERVE) {
      text.append(" ".repeat(c == '\t' ? TAB_STOP - (text.length() - lineStart) % TAB_STOP : 1));
      spaceIsCollapsible = false;
    } else if (!spaceIsCollapsible && text.length() > lineStart) {
      text.append(' ');
      spaceIsCollapsible = true;
    }
  }

  /** Takes back a space that turns out to end its line, whichever span it came from. */
  private void dropSpace(int finishedSpans) {
    if (spaceIsCollapsible) {
      spaceIsCollapsible = false;
      text.setLength(text.length() - 1);
      for (int i = finishedSpans - 1; i >= 0 && ends[i] > text.length(); i--) {
        ends[i] = text.length();
      }
    }
  }

  /**
   * Joins letters and marks that have a single character. The rest of NFC is left out, because it
   * would swap the variant kanji of people's names for the common ones.
   */
  private static String compose(String text) {
    if (Characters.isPlain(text) || Normalizer.isNormalized(text, Normalizer.Form.NFC)) {
      return text;
    }
    var result = new StringBuilder(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      end = Characters.clusterEnd(text, start, text.length());
      String cluster = text.substring(start, end);
      String composed = Normalizer.normalize(cluster, Normalizer.Form.NFC);
      result.append(composed.length() < cluster.length() ? composed : cluster);
    }
    return result.toString();
  }
}

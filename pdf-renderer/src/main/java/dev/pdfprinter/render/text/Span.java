package dev.pdfprinter.render.text;

import dev.pdfprinter.render.style.TextStyle;
import org.jspecify.annotations.Nullable;

/**
 * Text in one style, as it was written.
 *
 * @param link the link that it is part of, if any
 */
public record Span(String text, TextStyle style, @Nullable Link link) {
  /** Breaks the line whatever the style says about white space. */
  public static final String LINE_BREAK = "\u2028";

  /** One link. Two links to the same address are different links. */
  public static final class Link {
    private final String address;
    private final String text;

    public Link(String address, String text) {
      this.address = address;
      this.text = text;
    }

    public String address() {
      return address;
    }

    /** Its wording, for screen readers. */
    public String text() {
      return text;
    }
  }

  Span withText(String newText) {
    return new Span(newText, style, link);
  }
}

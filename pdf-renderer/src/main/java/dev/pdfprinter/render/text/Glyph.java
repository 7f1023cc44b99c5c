package dev.pdfprinter.render.text;

/**
 * One shape of a face. Lengths are in ems: {@code top} and {@code bottom} are how far its ink
 * reaches above and below the baseline, and {@code middle} is the ink's centre from the left.
 */
public record Glyph(int id, float advance, float top, float bottom, float middle) {
  /** Stands for a character that the face lacks. */
  static final Glyph MISSING = new Glyph(0, 0, 0, 0, 0);

  /** Stands for a character that only steers line breaking or shaping. */
  static final Glyph INVISIBLE = new Glyph(-1, 0, 0, 0, 0);

  public boolean isDrawn() {
    return id > 0;
  }

  boolean hasInk() {
    return top + bottom > 0;
  }
}

package dev.pdfprinter.render.text;

/**
 * The widths that some content can do with, in points.
 *
 * @param least below this it cannot be drawn: an amount would wrap, or a code be cut
 * @param word below this a word is cut in two
 * @param full from this on nothing wraps
 */
public record Extent(float least, float word, float full) {
  public static final Extent NONE = exactly(0);

  public static Extent exactly(float width) {
    return new Extent(width, width, width);
  }

  /** For this above the other. */
  public Extent max(Extent other) {
    if (other.least <= least && other.word <= word && other.full <= full) {
      return this;
    }
    return new Extent(
        Math.max(least, other.least), Math.max(word, other.word), Math.max(full, other.full));
  }

  /** For this beside the other. */
  public Extent plus(Extent other) {
    return new Extent(least + other.least, word + other.word, full + other.full);
  }

  public Extent plus(float width) {
    return new Extent(least + width, word + width, full + width);
  }
}

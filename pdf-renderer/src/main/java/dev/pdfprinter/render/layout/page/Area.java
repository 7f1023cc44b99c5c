package dev.pdfprinter.render.layout.page;

import dev.pdfprinter.render.style.Lengths;

/** A rectangle, in points from the top left corner of the paper. */
public record Area(float x, float y, float width, float height) {
  public float right() {
    return x + width;
  }

  public float bottom() {
    return y + height;
  }

  /** Whether the two share more than an edge. */
  public boolean overlaps(Area other) {
    float slack = 5 * Lengths.TOLERANCE;
    return Math.min(right(), other.right()) - Math.max(x, other.x) > slack
        && Math.min(bottom(), other.bottom()) - Math.max(y, other.y) > slack;
  }
}

package dev.pdfprinter.render.style;

/** A length for each side of a rectangle. */
public record Sides(float top, float right, float bottom, float left) {
  static final Sides NONE = new Sides(0, 0, 0, 0);

  /** Reads one to four lengths, in the order of CSS. */
  public static Sides parse(String lengths) {
    String[] parts = lengths.split(" ", -1);
    float top = Lengths.points(parts[0]);
    float right = parts.length > 1 ? Lengths.points(parts[1]) : top;
    float bottom = parts.length > 2 ? Lengths.points(parts[2]) : top;
    float left = parts.length > 3 ? Lengths.points(parts[3]) : right;
    return new Sides(top, right, bottom, left);
  }

  public float horizontal() {
    return left + right;
  }

  public float vertical() {
    return top + bottom;
  }
}

package dev.pdfprinter.render.style;

import java.util.Locale;

/** Lengths, which are in points everywhere outside layout XML. */
public final class Lengths {
  public static final float MM = 72 / 25.4f;

  /** Differences smaller than this come from rounding, and never cause a break or an error. */
  public static final float TOLERANCE = 0.01f;

  private Lengths() {}

  /** Reads a length that the schema has accepted. */
  public static float points(String length) {
    int unit = length.length() - 2;
    if (unit < 1 || length.charAt(unit) <= '9') {
      return Float.parseFloat(length);
    }
    float number = Float.parseFloat(length.substring(0, unit));
    return switch (length.substring(unit)) {
      case "mm" -> number * MM;
      case "cm" -> number * 10 * MM;
      case "in" -> number * 72;
      default -> number;
    };
  }

  /** A length as messages show it. */
  public static String millimetres(float points) {
    return String.format(Locale.ROOT, "%.1f mm", points / MM);
  }
}

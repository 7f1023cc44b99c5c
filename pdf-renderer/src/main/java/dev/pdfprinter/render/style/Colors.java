package dev.pdfprinter.render.style;

/** Colours, which are {@code 0xRRGGBB} or {@link #NONE}. */
public final class Colors {
  public static final int NONE = -1;
  static final int BLACK = 0x000000;

  private Colors() {}

  static int parse(String color) {
    if (color.equals("none")) {
      return NONE;
    }
    int value = Integer.parseInt(color, 1, color.length(), 16);
    if (color.length() == "#rgb".length()) {
      return ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    }
    return value;
  }
}

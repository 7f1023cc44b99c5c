package dev.pdfprinter.render.style;

/** The line on one side of a block. */
public record Border(float thickness, int color, boolean dashed) {
  static final Border NONE = new Border(0, Colors.BLACK, false);

  static Border parse(String border) {
    if (border.equals("none")) {
      return NONE;
    }
    String[] parts = border.split(" ", -1);
    boolean colored = parts.length > 1 && parts[1].startsWith("#");
    return new Border(
        Lengths.points(parts[0]),
        colored ? Colors.parse(parts[1]) : Colors.BLACK,
        border.endsWith("dashed"));
  }
}

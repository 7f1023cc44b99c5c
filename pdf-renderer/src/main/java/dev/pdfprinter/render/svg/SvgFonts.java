package dev.pdfprinter.render.svg;

import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.style.Style;
import dev.pdfprinter.render.style.StyleCache;
import dev.pdfprinter.render.style.TextStyle;
import dev.pdfprinter.render.text.TextOutlines;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** What an SVG's properties say about the font and the size of some text. */
final class SvgFonts {
  private static final double DEFAULT_SIZE = 16;
  private static final Pattern LENGTH =
      Pattern.compile("([-+]?[0-9]*\\.?[0-9]+(?:[eE][-+]?[0-9]+)?)([a-z]{0,3}|%)");
  private static final Map<String, Double> PIXELS =
      Map.of(
          "pt",
          96 / 72.0,
          "pc",
          16.0,
          "mm",
          96 / 25.4,
          "cm",
          96 / 2.54,
          "in",
          96.0,
          "rem",
          DEFAULT_SIZE);
  private static final Pattern SERIF =
      Pattern.compile("(?!.*sans).*(serif|times|georgia|garamond|cambria|minion).*");
  private static final Pattern MONOSPACE = Pattern.compile(".*(mono|courier|consolas|menlo).*");

  private final TextOutlines outlines;
  private final Place place;
  private final Style plain = new StyleCache().of(Document.blank());

  SvgFonts(TextOutlines outlines, Place place) {
    this.outlines = outlines;
    this.place = place;
  }

  /** The text in the element's font and size, with its baseline's start at the origin. */
  TextOutlines.Outline outline(String text, Element element) {
    double size = size(element);
    String families = SvgXml.inherited(element, "font-family").toLowerCase(Locale.ROOT);
    // Illustrator may name the style in the family alone, as in Montserrat-BoldItalic.
    boolean bold =
        SvgXml.inherited(element, "font-weight").matches("bold.*|[6-9]..")
            || families.matches("[^,]*-[a-z]*(bold|black|heavy).*");
    boolean italic =
        SvgXml.inherited(element, "font-style").matches("italic|oblique.*")
            || families.matches("[^,]*-[a-z]*(italic|oblique).*");
    TextStyle style =
        plain
            .with("font", family(families), place)
            .with("bold", String.valueOf(bold), place)
            .with("italic", String.valueOf(italic), place)
            .text();
    double spacing =
        size > 0 ? length(SvgXml.inherited(element, "letter-spacing"), size, size) / size : 0;
    TextOutlines.Outline outline = outlines.of(text, style, spacing);
    var sizing = new AffineTransform(size, 0, 0, size, 0, drop(element, size));
    return new TextOutlines.Outline(
        sizing.createTransformedShape(outline.shape()), outline.advance() * size);
  }

  /** The first that the document declares, or else the bundled family of the same kind. */
  private String family(String families) {
    return Arrays.stream(families.split(",", -1))
        .flatMap(name -> outlines.declaredFamily(name.replaceAll("['\"]", "").strip()).stream())
        .findFirst()
        .orElse(
            MONOSPACE.matcher(families).matches()
                ? "mono"
                : SERIF.matcher(families).matches() ? "serif" : TextStyle.SANS);
  }

  /** How far below the given position the baseline lies. */
  private static double drop(Element element, double size) {
    String baseline =
        element.hasAttribute("alignment-baseline")
            ? element.getAttribute("alignment-baseline")
            : SvgXml.inherited(element, "dominant-baseline");
    double ems =
        switch (baseline) {
          case "middle" -> 0.27;
          case "central", "mathematical" -> 0.36;
          case "hanging" -> 0.76;
          case "text-before-edge", "text-top" -> 0.95;
          case "text-after-edge", "text-bottom", "ideographic" -> -0.25;
          default -> 0;
        };
    double outer = element.getParentNode() instanceof Element parent ? size(parent) : size;
    String shift = element.getAttribute("baseline-shift");
    return ems * size - length(shift.replace("super", "35%").replace("sub", "-20%"), outer, outer);
  }

  static double size(Element element) {
    double outer = element.getParentNode() instanceof Element parent ? size(parent) : DEFAULT_SIZE;
    String size = element.getAttribute("font-size").strip();
    return LENGTH.matcher(size).matches() ? length(size, outer, outer) : outer;
  }

  /** In user units. Anything that is no length is 0. */
  static double length(String text, double em, double whole) {
    Matcher length = LENGTH.matcher(text.strip());
    if (!length.matches()) {
      return 0;
    }
    return Double.parseDouble(length.group(1))
        * switch (length.group(2)) {
          case "em" -> em;
          case "ex" -> em / 2;
          case "%" -> whole / 100;
          default -> PIXELS.getOrDefault(length.group(2), 1.0);
        };
  }
}

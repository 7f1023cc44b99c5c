package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** The files of a font family. */
public final class FontFamily {
  private final String name;
  private final @Nullable String src;
  private final @Nullable String regular;
  private final @Nullable String bold;
  private final @Nullable String italic;
  private final @Nullable String boldItalic;

  FontFamily(ParsedElement xml) {
    name = xml.attribute("name", "");
    src = xml.attribute("src");
    regular = xml.attribute("regular");
    bold = xml.attribute("bold");
    italic = xml.attribute("italic");
    boldItalic = xml.attribute("bold-italic");
  }

  /**
   * Each names a file, several files or a folder.
   *
   * @param src those among which the faces are found that the others do not name
   */
  public record Files(
      @Nullable String src,
      @Nullable String regular,
      @Nullable String bold,
      @Nullable String italic,
      @Nullable String boldItalic) {}

  public String name() {
    return name;
  }

  public Files files() {
    return new Files(src, regular, bold, italic, boldItalic);
  }
}

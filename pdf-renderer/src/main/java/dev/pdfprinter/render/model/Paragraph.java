package dev.pdfprinter.render.model;

/** A paragraph or a heading. */
public final class Paragraph extends Container {
  private final int level;

  Paragraph(ParsedElement xml, int level) {
    super(xml);
    this.level = level;
  }

  /** 1 to 3 for a heading, otherwise 0. */
  public int level() {
    return level;
  }

  @Override
  public String name() {
    return switch (level) {
      case 0 -> "p";
      case 1 -> "h1";
      case 2 -> "h2";
      default -> "h3";
    };
  }
}

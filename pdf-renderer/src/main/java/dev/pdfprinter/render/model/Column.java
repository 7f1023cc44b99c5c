package dev.pdfprinter.render.model;

/** A column of a table, which has no content, or one of several side by side. */
public final class Column extends Container {
  private final String width;

  Column(ParsedElement xml) {
    super(xml);
    width = xml.attribute("width", "*");
  }

  @Override
  public String name() {
    return "column";
  }

  public String width() {
    return width;
  }
}

package dev.pdfprinter.render.model;

/** A named set of properties. */
public final class NamedStyle extends Element {
  private final String id;

  NamedStyle(ParsedElement xml) {
    super(xml);
    id = xml.attribute("name", "");
  }

  @Override
  public String name() {
    return "style";
  }

  /** The name that style attributes refer to. */
  public String id() {
    return id;
  }
}

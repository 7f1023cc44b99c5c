package dev.pdfprinter.render.model;

/** A horizontal line. */
public final class HorizontalRule extends Element {
  HorizontalRule(ParsedElement xml) {
    super(xml);
  }

  @Override
  public String name() {
    return "rule";
  }
}

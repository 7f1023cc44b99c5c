package dev.pdfprinter.render.model;

/** A box that stands outside the run of blocks, at a place of its own. */
public final class FloatingBox extends Container {
  private final String x;
  private final String y;
  private final String width;
  private final String from;
  private final String textFlow;
  private final boolean behind;

  FloatingBox(ParsedElement xml) {
    super(xml);
    x = xml.attribute("x", "0");
    y = xml.attribute("y", "0");
    width = xml.attribute("width", "");
    from = xml.attribute("from", "here");
    textFlow = xml.attribute("text-flow", "through");
    behind = xml.flag("behind", false);
  }

  @Override
  public String name() {
    return "float";
  }

  public String x() {
    return x;
  }

  public String y() {
    return y;
  }

  public String width() {
    return width;
  }

  /** Whether it is placed from the corner of the paper, and not from where it is written. */
  public boolean isOnPaper() {
    return from.equals("page");
  }

  /** Whether other blocks make way. */
  public boolean displaces() {
    return !textFlow.equals("through");
  }

  public boolean allowsTextBeside() {
    return !textFlow.equals("below");
  }

  public boolean behind() {
    return behind;
  }
}

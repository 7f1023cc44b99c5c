package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** A bar code of its text. */
public final class Barcode extends Container {
  private final String type;
  private final String width;
  private final @Nullable String height;
  private final @Nullable String alt;

  Barcode(ParsedElement xml) {
    super(xml);
    type = xml.attribute("type", "");
    width = xml.attribute("width", "");
    height = xml.attribute("height");
    alt = xml.attribute("alt");
  }

  @Override
  public String name() {
    return "barcode";
  }

  public String type() {
    return type;
  }

  public String width() {
    return width;
  }

  public @Nullable String height() {
    return height;
  }

  public @Nullable String alt() {
    return alt;
  }
}

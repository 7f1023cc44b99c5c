package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** A QR code of its text. */
public final class Qr extends Container {
  private final String width;
  private final String correction;
  private final boolean swissCross;
  private final @Nullable String alt;

  Qr(ParsedElement xml) {
    super(xml);
    width = xml.attribute("width", "");
    correction = xml.attribute("correction", "M");
    swissCross = xml.flag("swiss-cross", false);
    alt = xml.attribute("alt");
  }

  @Override
  public String name() {
    return "qr";
  }

  public String width() {
    return width;
  }

  public String correction() {
    return correction;
  }

  public boolean swissCross() {
    return swissCross;
  }

  public @Nullable String alt() {
    return alt;
  }
}

package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** A group of blocks. */
public final class Box extends Container {
  private final @Nullable String height;
  private final @Nullable String width;
  private final @Nullable String givenName;

  Box(ParsedElement xml) {
    super(xml);
    height = xml.attribute("height");
    width = xml.attribute("width");
    givenName = xml.attribute("name");
  }

  @Override
  public String name() {
    return "box";
  }

  /** The name by which a signature finds it. */
  public @Nullable String givenName() {
    return givenName;
  }

  public @Nullable String width() {
    return width;
  }

  /** The least height. */
  public @Nullable String height() {
    return height;
  }
}

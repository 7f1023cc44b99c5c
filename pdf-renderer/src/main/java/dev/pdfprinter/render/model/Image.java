package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** An image: a file, or base64 content. */
public final class Image extends Container {
  private final @Nullable String src;
  private final @Nullable String width;
  private final @Nullable String height;
  private final @Nullable String alt;
  private final @Nullable String crop;
  private final boolean stretch;

  Image(ParsedElement xml) {
    super(xml);
    src = xml.attribute("src");
    width = xml.attribute("width");
    height = xml.attribute("height");
    alt = xml.attribute("alt");
    crop = xml.attribute("crop");
    stretch = xml.flag("stretch", false);
  }

  @Override
  public String name() {
    return "image";
  }

  public @Nullable String src() {
    return src;
  }

  public @Nullable String width() {
    return width;
  }

  public @Nullable String height() {
    return height;
  }

  public @Nullable String alt() {
    return alt;
  }

  /** The percentages that are cut off its sides. */
  public @Nullable String crop() {
    return crop;
  }

  /** Whether it takes both the width and the height, whatever its proportions. */
  public boolean stretch() {
    return stretch;
  }
}

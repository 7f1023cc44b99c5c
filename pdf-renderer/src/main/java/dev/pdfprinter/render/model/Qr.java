package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import org.jspecify.annotations.Nullable;

/** A QR code of its text. */
@XmlRootElement(name = "qr")
public final class Qr extends Container {
  @XmlAttribute private String width = "";
  @XmlAttribute private String correction = "M";

  @XmlAttribute(name = "swiss-cross")
  private boolean swissCross;

  @XmlAttribute private @Nullable String alt;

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

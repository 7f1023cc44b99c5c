package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import org.jspecify.annotations.Nullable;

/** A group of blocks. */
@XmlRootElement(name = "box")
public final class Box extends Container {
  @XmlAttribute private @Nullable String height;

  @Override
  public String name() {
    return "box";
  }

  /** The least height. */
  public @Nullable String height() {
    return height;
  }
}

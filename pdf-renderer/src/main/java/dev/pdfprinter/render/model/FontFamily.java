package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** The files of a font family. */
public final class FontFamily {
  @XmlAttribute private String name = "";
  @XmlAttribute private String regular = "";
  @XmlAttribute private @Nullable String bold;
  @XmlAttribute private @Nullable String italic;

  @XmlAttribute(name = "bold-italic")
  private @Nullable String boldItalic;

  public String name() {
    return name;
  }

  public String regular() {
    return regular;
  }

  public @Nullable String bold() {
    return bold;
  }

  public @Nullable String italic() {
    return italic;
  }

  public @Nullable String boldItalic() {
    return boldItalic;
  }
}

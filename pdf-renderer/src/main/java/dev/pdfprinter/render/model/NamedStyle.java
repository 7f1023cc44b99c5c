package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;

/** A named set of properties. */
public final class NamedStyle extends Element {
  @XmlAttribute(name = "name")
  private String id = "";

  @Override
  public String name() {
    return "style";
  }

  /** The name that style attributes refer to. */
  public String id() {
    return id;
  }
}

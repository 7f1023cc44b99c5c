package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;

/** A column of a table, which has no content, or one of several side by side. */
public final class Column extends Container {
  @XmlAttribute private String width = "*";

  @Override
  public String name() {
    return "column";
  }

  public String width() {
    return width;
  }
}

package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Blocks side by side. */
@XmlRootElement(name = "columns")
public final class Columns extends Element {
  @XmlAttribute private String gap = "5mm";

  @XmlElement(name = "column")
  private final List<Column> columns = new ArrayList<>();

  @Override
  public String name() {
    return "columns";
  }

  public String gap() {
    return gap;
  }

  public List<Column> columns() {
    return Collections.unmodifiableList(columns);
  }
}

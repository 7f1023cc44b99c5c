package dev.pdfprinter.render.model;

import java.util.List;

/** Blocks side by side. */
public final class Columns extends Element {
  private final String gap;
  private final List<Column> columns;

  Columns(ParsedElement xml) {
    super(xml);
    gap = xml.attribute("gap", "5mm");
    columns = xml.children(Column.class);
  }

  @Override
  public String name() {
    return "columns";
  }

  public String gap() {
    return gap;
  }

  public List<Column> columns() {
    return columns;
  }
}

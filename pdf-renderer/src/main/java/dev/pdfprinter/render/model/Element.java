package dev.pdfprinter.render.model;

import org.jspecify.annotations.Nullable;

/** An element that takes text and box properties. */
public abstract sealed class Element
    permits Chart,
        Columns,
        Container,
        Document,
        HorizontalRule,
        ItemList,
        NamedStyle,
        Section,
        Section.PageBreak,
        RowSet,
        TextColumns,
        TextColumns.ColumnBreak,
        TableElement.Row,
        TableElement.RowGroup {
  // A list costs the many elements without properties one reference, where fields would cost 24.
  private final @Nullable PropertyList properties;
  private final @Nullable String bookmark;

  Element(ParsedElement xml) {
    properties = xml.properties();
    bookmark = xml.attribute("bookmark");
  }

  /** The element's name in layout XML. */
  public abstract String name();

  /** Its own properties, if it has any. Equal lists of one document are the same object. */
  public final @Nullable PropertyList properties() {
    return properties;
  }

  public final @Nullable String bookmark() {
    return bookmark;
  }
}

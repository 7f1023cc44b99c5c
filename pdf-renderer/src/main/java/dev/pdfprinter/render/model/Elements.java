package dev.pdfprinter.render.model;

/** The class of each element of layout XML. */
final class Elements {
  private Elements() {}

  /** The object for an element that the schema has. */
  static Object make(String name, ParsedElement xml) {
    return switch (name) {
      case "cell" -> new TableElement.Cell(xml);
      case "row" -> new TableElement.Row(xml);
      case "head", "foot", "carry-in", "carry-out" -> new TableElement.RowGroup(xml);
      case "group" -> new TableElement.Group(xml);
      case "table" -> new TableElement(xml);
      case "p" -> new Paragraph(xml, 0);
      case "h1" -> new Paragraph(xml, 1);
      case "h2" -> new Paragraph(xml, 2);
      case "h3" -> new Paragraph(xml, 3);
      case "column" -> new Column(xml);
      case "columns" -> new Columns(xml);
      case "box" -> new Box(xml);
      case "float" -> new FloatingBox(xml);
      case "list" -> new ItemList(xml);
      case "item" -> new ItemList.Item(xml);
      case "rule" -> new HorizontalRule(xml);
      case "text-columns" -> new TextColumns(xml);
      case "column-break" -> new TextColumns.ColumnBreak(xml);
      case "page-break" -> new Section.PageBreak(xml);
      case "image" -> new Image(xml);
      case "qr" -> new Qr(xml);
      case "barcode" -> new Barcode(xml);
      case "chart" -> new Chart(xml);
      case "series" -> new Chart.Series(xml);
      case "point" -> new Chart.Point(xml);
      case "b" -> new Inline.Bold(xml);
      case "i" -> new Inline.Italic(xml);
      case "span" -> new Inline.Span(xml);
      case "sup" -> new Inline.Superscript(xml);
      case "sub" -> new Inline.Subscript(xml);
      case "a" -> new Inline.Link(xml);
      case "br" -> new Inline.LineBreak(xml);
      case "tab" -> new Inline.Tab(xml);
      case "continued" -> new Inline.Continued(xml);
      case "page-number" -> new Inline.PageNumber(xml);
      case "page-count" -> new Inline.PageCount(xml);
      case "counter" -> new Inline.Counter(xml);
      case "carried" -> new Inline.Carried(xml);
      default -> makeOutsideBody(name, xml);
    };
  }

  private static Object makeOutsideBody(String name, ParsedElement xml) {
    return switch (name) {
      case "document" -> new Document(xml);
      case "style" -> new NamedStyle(xml);
      case "font" -> new FontFamily(xml);
      case "attachment" -> new EmbeddedFile(xml);
      case "append" -> new Document.Append(xml);
      case "factur-x" -> new Document.FacturX(xml);
      case "mail" -> new MailElement(xml);
      case "text" -> xml.text();
      case "placeholders" ->
          new MailElement.Placeholders(xml.children(MailElement.OfferedValue.class));
      case "value" -> new MailElement.OfferedValue(xml.attribute("name", ""), xml.text());
      case "section" -> new Section(xml);
      case "page" -> new PageSetup(xml);
      case "header" -> new PageSetup.Header(xml);
      case "footer" -> new PageSetup.Footer(xml);
      case "fixed" -> new PageSetup.Fixed(xml);
      case "watermark" -> new PageSetup.Watermark(xml);
      case "background" -> new PageSetup.Background(xml);
      default -> throw new IllegalStateException("The layout model lacks " + name);
    };
  }
}

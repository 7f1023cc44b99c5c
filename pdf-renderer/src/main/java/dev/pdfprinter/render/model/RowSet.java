package dev.pdfprinter.render.model;

import dev.pdfprinter.render.model.TableElement.RowGroup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table, or a group of its rows: a body, and the rows that stand around it on each page. */
public abstract sealed class RowSet extends Element permits TableElement, TableElement.Group {
  private final @Nullable RowGroup head;
  private final @Nullable RowGroup carryIn;
  private final @Nullable RowGroup carryOut;
  private final List<Element> body;
  private final @Nullable RowGroup foot;

  RowSet(ParsedElement xml) {
    super(xml);
    head = xml.child("head", RowGroup.class);
    carryIn = xml.child("carry-in", RowGroup.class);
    carryOut = xml.child("carry-out", RowGroup.class);
    body =
        xml.children(Element.class).stream()
            .filter(item -> item instanceof TableElement.Row || item instanceof TableElement.Group)
            .toList();
    foot = xml.child("foot", RowGroup.class);
    TableElement.mergeCells(body);
  }

  public final @Nullable RowGroup head() {
    return head;
  }

  public final @Nullable RowGroup carryIn() {
    return carryIn;
  }

  public final @Nullable RowGroup carryOut() {
    return carryOut;
  }

  /** Rows and groups, in document order. */
  public final List<Element> body() {
    return body;
  }

  public final @Nullable RowGroup foot() {
    return foot;
  }
}

package dev.pdfprinter.render.model;

import java.util.List;

/** Blocks that run from one column into the next, as in a newspaper. */
public final class TextColumns extends Element {
  private final int count;
  private final String gap;
  private final boolean balance;
  private final List<Element> blocks;

  TextColumns(ParsedElement xml) {
    super(xml);
    count = xml.number("count", 2);
    gap = xml.attribute("gap", "5mm");
    balance = xml.flag("balance", true);
    blocks = xml.children(Element.class);
  }

  @Override
  public String name() {
    return "text-columns";
  }

  public int count() {
    return count;
  }

  public String gap() {
    return gap;
  }

  /** Whether the columns on its last page end at about the same height. */
  public boolean balance() {
    return balance;
  }

  public List<Element> blocks() {
    return blocks;
  }

  /** What follows starts in the next column. */
  public static final class ColumnBreak extends Element {
    ColumnBreak(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "column-break";
    }
  }
}

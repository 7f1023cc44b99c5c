package dev.pdfprinter.render.model;

import java.util.List;

/** A list with bullets or numbers. */
public final class ItemList extends Element {
  private final String marker;
  private final List<Item> items;

  ItemList(ParsedElement xml) {
    super(xml);
    marker = xml.attribute("marker", "•");
    items = xml.children(Item.class);
  }

  @Override
  public String name() {
    return "list";
  }

  public String marker() {
    return marker;
  }

  public List<Item> items() {
    return items;
  }

  /** One entry. */
  public static final class Item extends Container {
    Item(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "item";
    }
  }
}

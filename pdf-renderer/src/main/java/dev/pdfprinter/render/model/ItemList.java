package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A list with bullets or numbers. */
@XmlRootElement(name = "list")
public final class ItemList extends Element {
  @XmlAttribute private String marker = "•";

  @XmlElement(name = "item")
  private final List<Item> items = new ArrayList<>();

  @Override
  public String name() {
    return "list";
  }

  public String marker() {
    return marker;
  }

  public List<Item> items() {
    return Collections.unmodifiableList(items);
  }

  /** One entry. */
  public static final class Item extends Container {

    @Override
    public String name() {
      return "item";
    }
  }
}

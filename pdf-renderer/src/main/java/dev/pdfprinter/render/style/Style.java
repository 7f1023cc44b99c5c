package dev.pdfprinter.render.style;

import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Element;
import dev.pdfprinter.render.model.Place;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The properties in force at some element of one document. A style remembers those derived from it,
 * so that a table's thousands of cells share a few. Not thread-safe.
 */
public final class Style {
  private final StyleSheet sheet;
  private final TextStyle text;
  private final BoxStyle box;

  // Keyed by identity: element names are constants, and the binder shares equal property maps.
  private final IdentityHashMap<Object, Style> derived = new IdentityHashMap<>(2);
  private @Nullable Style inherited;

  private Style(StyleSheet sheet, TextStyle text, BoxStyle box) {
    this.sheet = sheet;
    this.text = text;
    this.box = box;
  }

  /** The style of the document itself. */
  public static Style of(Document document) {
    return new Style(new StyleSheet(document.styles()), TextStyle.INITIAL, BoxStyle.PLAIN)
        .child(document, Place.of("document"));
  }

  public TextStyle text() {
    return text;
  }

  public BoxStyle box() {
    return box;
  }

  /** The style of a child element. */
  public Style child(Element element, Place place) {
    return inherited().as(element.name(), place).with(element, place);
  }

  /** What a child starts from: the text properties alone. */
  public Style inherited() {
    if (inherited == null) {
      inherited = new Style(sheet, text, BoxStyle.PLAIN);
    }
    return inherited;
  }

  /** This without padding, borders and background. */
  public Style placement() {
    return new Style(sheet, text, box.placement());
  }

  /** This, overridden by what applies to every element of the name. */
  public Style as(String elementName, Place place) {
    Style known = derived.get(elementName);
    return known != null ? known : derive(elementName, sheet.forElement(elementName, place), place);
  }

  /** This, overridden by the element's styles and own properties. */
  public Style with(Element element, Place place) {
    Map<String, String> properties = element.properties();
    return properties == null ? this : with(properties, place);
  }

  /** This, overridden by one property, if it has a value. */
  public Style with(String property, @Nullable String value, Place place) {
    return value == null ? this : with(sheet.single(property, value), place);
  }

  private Style with(Map<String, String> properties, Place place) {
    Style known = derived.get(properties);
    return known != null ? known : derive(properties, sheet.expand(properties, place), place);
  }

  private Style derive(Object key, Map<String, String> values, Place place) {
    Style style = apply(values, place);
    derived.put(key, style);
    return style;
  }

  private Style apply(Map<String, String> values, Place place) {
    if (values.isEmpty()) {
      return this;
    }
    var set = new Declarations(values);
    var style = new Style(sheet, text.with(set), box.with(set));
    if (style.text.size() < 1) {
      throw place.fail("text smaller than 1pt cannot be read. Give it a larger size.");
    }
    return style;
  }
}

package dev.pdfprinter.render.style;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.model.Element;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.model.PropertyList;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The properties in force at some element. A style remembers those derived from it, so that a
 * table's thousands of cells share a few. Thread-safe.
 */
public final class Style {
  private final StyleSheet sheet;
  private final TextStyle text;
  private final BoxStyle box;

  /** By an element's name, or by properties. */
  private final Map<Object, Style> derived = new ConcurrentHashMap<>(2);

  private volatile @Nullable Style inherited;

  private Style(StyleSheet sheet, TextStyle text, BoxStyle box) {
    this.sheet = sheet;
    this.text = text;
    this.box = box;
  }

  /** What a document starts from. */
  static Style initial(StyleSheet sheet) {
    return new Style(sheet, TextStyle.INITIAL, BoxStyle.PLAIN);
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
    Style style = inherited;
    if (style == null) {
      style = new Style(sheet, text, BoxStyle.PLAIN);
      inherited = style;
    }
    return style;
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
    PropertyList properties = element.properties();
    return properties == null ? this : with(properties, place);
  }

  /** This, overridden by one property, if it has a value. */
  public Style with(String property, @Nullable String value, Place place) {
    return value == null ? this : with(PropertyList.of(property, value), place);
  }

  private Style with(PropertyList properties, Place place) {
    Style known = derived.get(properties);
    return known != null ? known : derive(properties, sheet.expand(properties, place), place);
  }

  private Style derive(Object key, Map<String, String> values, Place place) {
    Style style = apply(values, place);
    sheet.countUse();
    return requireNonNullElse(derived.putIfAbsent(key, style), style);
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

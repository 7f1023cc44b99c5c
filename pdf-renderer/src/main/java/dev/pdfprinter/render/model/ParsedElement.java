package dev.pdfprinter.render.model;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.model.ElementType.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The checked attributes and the finished content of one element, from which its object is made. It
 * is then cleared for the next, since a document can have a million.
 */
final class ParsedElement {
  private final Map<List<String>, PropertyList> sharedProperties;

  // Each name is followed by its value.
  private final List<String> attributes = new ArrayList<>();
  private final List<String> properties = new ArrayList<>();

  private final List<Object> content = new ArrayList<>();
  private final List<String> contentNames = new ArrayList<>();

  /** The elements of one document share the given lists of properties. */
  ParsedElement(Map<List<String>, PropertyList> sharedProperties) {
    this.sharedProperties = sharedProperties;
  }

  /** One without attributes or content. */
  static ParsedElement blank() {
    return new ParsedElement(Map.of());
  }

  void clear() {
    attributes.clear();
    properties.clear();
    content.clear();
    contentNames.clear();
  }

  void set(Attribute attribute, String value) {
    List<String> pairs = attribute.isProperty() ? properties : attributes;
    pairs.add(attribute.name());
    pairs.add(value);
  }

  /** Adds a child, or under the empty name some text. */
  void add(String name, Object child) {
    contentNames.add(name);
    content.add(child);
  }

  @Nullable String attribute(String name) {
    for (int i = 0; i < attributes.size(); i += 2) {
      if (attributes.get(i).equals(name)) {
        return attributes.get(i + 1);
      }
    }
    return null;
  }

  String attribute(String name, String otherwise) {
    return requireNonNullElse(attribute(name), otherwise);
  }

  boolean flag(String name, boolean otherwise) {
    String value = attribute(name);
    return value == null ? otherwise : value.equals("true") || value.equals("1");
  }

  int number(String name, int otherwise) {
    String value = attribute(name);
    return value == null ? otherwise : Integer.parseInt(value);
  }

  <T> @Nullable T parsed(String name, Function<String, T> parser) {
    String value = attribute(name);
    return value == null ? null : parser.apply(value);
  }

  @Nullable PropertyList properties() {
    if (properties.isEmpty()) {
      return null;
    }
    PropertyList shared = sharedProperties.get(properties);
    if (shared == null) {
      shared = new PropertyList(properties);
      sharedProperties.put(shared.pairs(), shared);
    }
    return shared;
  }

  /** Strings and children, in document order. */
  List<Object> content() {
    return content.size() == 1 ? List.of(content.get(0)) : List.copyOf(content);
  }

  /** The content of an element that can hold nothing but text. */
  String text() {
    return content.isEmpty() ? "" : (String) content.get(0);
  }

  <T> @Nullable T child(String name, Class<T> kind) {
    int index = contentNames.indexOf(name);
    return index < 0 ? null : kind.cast(content.get(index));
  }

  <T> List<T> children(Class<T> kind) {
    var children = new ArrayList<T>(content.size());
    for (Object child : content) {
      if (kind.isInstance(child)) {
        children.add(kind.cast(child));
      }
    }
    return List.copyOf(children);
  }
}

package dev.pdfprinter.render.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text and box properties that an element sets. It is quick as a key. */
public final class PropertyList {
  /** Each name is followed by its value. */
  private final List<String> pairs;

  private final int hash;

  PropertyList(List<String> pairs) {
    this.pairs = List.copyOf(pairs);
    this.hash = pairs.hashCode();
  }

  public static PropertyList of(String name, String value) {
    return new PropertyList(List.of(name, value));
  }

  List<String> pairs() {
    return pairs;
  }

  /** A new map of the values, by name. */
  public Map<String, String> toMap() {
    var values = new HashMap<String, String>();
    for (int i = 0; i < pairs.size(); i += 2) {
      values.put(pairs.get(i), pairs.get(i + 1));
    }
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PropertyList list && pairs.equals(list.pairs);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}

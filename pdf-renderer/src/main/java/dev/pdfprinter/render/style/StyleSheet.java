package dev.pdfprinter.render.style;

import dev.pdfprinter.render.model.NamedStyle;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.model.PropertyList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A document's named styles, on top of the built-in look of each element. Thread-safe. */
final class StyleSheet {
  private static final int MAX_CHAIN = 32;
  private static final List<String> SIDES =
      List.of("border-top", "border-right", "border-bottom", "border-left");

  private final Map<String, List<NamedStyle>> declared = new HashMap<>();
  private final Map<String, Map<String, String>> resolved = new ConcurrentHashMap<>();
  private final AtomicInteger uses = new AtomicInteger();

  StyleSheet(List<NamedStyle> styles) {
    for (NamedStyle style : styles) {
      declared.computeIfAbsent(style.id(), name -> new ArrayList<>()).add(style);
    }
  }

  void countUse() {
    uses.incrementAndGet();
  }

  /** How many styles have been derived with it. */
  int uses() {
    return uses.get();
  }

  /** What applies to every element of the name. */
  Map<String, String> forElement(String name, Place place) {
    if (!declared.containsKey(name)) {
      return builtIn(name);
    }
    var values = new HashMap<>(builtIn(name));
    values.putAll(named(name, place, 0));
    return values;
  }

  /** The properties, with styles and the border shorthand replaced by what they stand for. */
  Map<String, String> expand(PropertyList properties, Place place) {
    return expand(properties, place, 0);
  }

  private Map<String, String> expand(PropertyList properties, Place place, int chain) {
    Map<String, String> own = properties.toMap();
    String border = own.remove("border");
    if (border != null) {
      SIDES.forEach(side -> own.putIfAbsent(side, border));
    }
    String styles = own.remove("style");
    if (styles == null) {
      return own;
    }
    var values = new HashMap<String, String>();
    for (var names = new StringTokenizer(styles); names.hasMoreTokens(); ) {
      values.putAll(named(names.nextToken(), place, chain));
    }
    values.putAll(own);
    return values;
  }

  private Map<String, String> named(String name, Place place, int chain) {
    Map<String, String> known = resolved.get(name);
    if (known != null) {
      return known;
    }
    List<NamedStyle> styles = declared.get(name);
    if (styles == null) {
      if (!builtIn(name).isEmpty()) {
        return builtIn(name);
      }
      throw place.fail(
          "there is no style \"%s\". Declare it with <style name=\"%s\"/>, or correct the name."
              .formatted(name, name));
    }
    if (chain >= MAX_CHAIN) {
      throw place.fail(
          "the style \"%s\" builds on itself, or on more than %s others in a chain. Break the chain."
              .formatted(name, MAX_CHAIN));
    }
    var values = new HashMap<String, String>();
    for (NamedStyle style : styles) {
      if (style.properties() != null) {
        values.putAll(expand(style.properties(), place, chain + 1));
      }
    }
    resolved.put(name, values);
    return values;
  }

  private static Map<String, String> builtIn(String element) {
    return switch (element) {
      case "p", "list", "table", "columns", "box", "image", "qr", "barcode" ->
          Map.of("gap", "0 0 6");
      case "chart" -> Map.of("gap", "0 0 6", "size", "8", "line-height", "1.2");
      case "h1" -> heading("18", "14 0 6");
      case "h2" -> heading("13", "12 0 4");
      case "h3" -> heading("11", "10 0 3");
      case "item" -> Map.of("gap", "0 0 2");
      case "rule" -> Map.of("gap", "6 0", "border-top", "0.5 #999");
      case "cell" -> Map.of("padding", "2 4");
      case "row" -> Map.of("keep-together", "true");
      case "b", "head", "group-head" -> Map.of("bold", "true");
      case "i" -> Map.of("italic", "true");
      case "sup" -> Map.of("baseline-shift", "0.35");
      case "sub" -> Map.of("baseline-shift", "-0.15");
      case "a" -> Map.of("underline", "true", "color", "#1a56a8");
      case "header" -> Map.of("margin", "0 0 12");
      case "footer" -> Map.of("margin", "12 0 0");
      case "watermark" ->
          Map.of("size", "96", "bold", "true", "color", "#e2e2e2", "align", "center");
      default -> Map.of();
    };
  }

  private static Map<String, String> heading(String size, String gap) {
    return Map.of(
        "size",
        size,
        "gap",
        gap,
        "bold",
        "true",
        "line-height",
        "1.25",
        "keep-together",
        "true",
        "keep-with-next",
        "true");
  }
}

package dev.pdfprinter.render.style;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Properties as they were written, by name. */
record Declarations(Map<String, String> values) {
  /** The property's value, or {@code otherwise} if it is not set. */
  <T> T get(String name, Function<String, T> parser, T otherwise) {
    String value = values.get(name);
    return value == null ? otherwise : parser.apply(value);
  }

  boolean flag(String name, boolean otherwise) {
    String value = values.get(name);
    return value == null ? otherwise : value.equals("true") || value.equals("1");
  }

  <E extends Enum<E>> E choice(String name, E otherwise) {
    String value = values.get(name);
    return value == null
        ? otherwise
        : Enum.valueOf(otherwise.getDeclaringClass(), value.toUpperCase(Locale.ROOT));
  }
}

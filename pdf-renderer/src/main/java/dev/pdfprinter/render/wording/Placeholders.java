package dev.pdfprinter.render.wording;

import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the names in braces in a piece of wording. */
public final class Placeholders {
  private static final Pattern NAME = Pattern.compile("\\{([a-z][a-z0-9-]*)\\}");

  private Placeholders() {}

  /** Works in one pass, so braces inside a value stay text. */
  public static String fill(String wording, Map<String, String> values) {
    Matcher name = NAME.matcher(wording);
    var filled = new StringBuilder();
    int done = 0;
    while (name.find()) {
      String value = values.get(name.group(1));
      if (value == null) {
        throw new IllegalArgumentException(
            "%s is not a placeholder here. Use {%s}."
                .formatted(name.group(), String.join("}, {", new TreeSet<>(values.keySet()))));
      }
      filled.append(wording, done, name.start()).append(value);
      done = name.end();
    }
    return filled.append(wording, done, wording.length()).toString();
  }
}

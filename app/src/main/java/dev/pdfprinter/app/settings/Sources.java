package dev.pdfprinter.app.settings;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * The settings file with the environment on top. A key is known once it has been looked up, so the
 * code that reads the settings is their only list.
 */
final class Sources {
  private static final String PREFIX = "PDF_PRINTER_";

  private final Map<String, Given> file;
  private final Map<String, String> variables = new TreeMap<>();
  private final Set<String> known = new LinkedHashSet<>();

  Sources(Map<String, Given> file, Map<String, String> environment) {
    this.file = file;
    environment.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX) && !name.startsWith(PREFIX + "TEST_") && !value.isEmpty()) {
            variables.put(name, value);
          }
        });
  }

  Optional<Given> lookUp(String key) {
    known.add(key);
    String variable = variableFor(key);
    return Optional.ofNullable(variables.get(variable))
        .map(text -> new Given(text, variable))
        .or(() -> Optional.ofNullable(file.get(key)));
  }

  /** The names that the user chose, in keys of the form {@code section.NAME.field}. */
  Collection<String> namesIn(String section) {
    var names = new TreeMap<String, String>();
    var variable = Pattern.compile(variableFor(section) + "_(.+)_[^_]+");
    variables.keySet().stream()
        .map(variable::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1).toLowerCase(Locale.ROOT).replace('_', '-'))
        .forEach(name -> names.put(variableFor(name), name));
    // A variable cannot spell case or hyphens, so the file's spelling wins.
    var key = Pattern.compile(Pattern.quote(section) + "\\.([^.]+)\\.[^.]+");
    file.keySet().stream()
        .map(key::matcher)
        .filter(Matcher::matches)
        .forEach(found -> names.put(variableFor(found.group(1)), found.group(1)));
    return names.values();
  }

  Set<String> knownKeys() {
    return known;
  }

  void refuseUnknownKeys() {
    file.forEach(
        (key, given) -> {
          if (!known.contains(key)) {
            throw unknown(given.place() + ": " + key, nearest(key, known));
          }
        });
    List<String> knownVariables = known.stream().map(Sources::variableFor).toList();
    for (String name : variables.keySet()) {
      if (!knownVariables.contains(name)) {
        throw unknown("The variable " + name, nearest(name, knownVariables));
      }
    }
  }

  private static SettingsException unknown(String subject, String suggestion) {
    return new SettingsException(subject + " is not a setting. Did you mean " + suggestion + "?");
  }

  private static String nearest(String typed, Collection<String> candidates) {
    var distance = LevenshteinDistance.getDefaultInstance();
    return candidates.stream()
        .min(comparingInt(candidate -> distance.apply(typed, candidate)))
        .orElseThrow();
  }

  private static String variableFor(String key) {
    return PREFIX + key.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
  }
}

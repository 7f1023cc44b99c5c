package dev.pdfprinter.render.type;

import dev.pdfprinter.render.word.WordTemplate;
import dev.pdfprinter.render.wording.Placeholders;
import dev.pdfprinter.render.wording.XmlPath;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;

/** A type's settings as a whole: which are the stylesheet's, and which nobody takes. */
record TypeSettings(Descriptor descriptor, FinishingSettings finishing, TypeMail mail) {
  /** The names of the library's settings that take placeholders. */
  static final String WORDED =
      "mail-.*|footer|attachment-name|storage-path|print-sort|envelope-.*|reference|title";

  /** The values of the stylesheet's parameters. */
  Map<String, String> forStylesheet() throws InterruptedException, ExecutionException {
    var values = new HashMap<>(finishing.forLibrary());
    values.put("{urn:pdf-printer:library}mail-has-wording", String.valueOf(mail.hasWording()));
    descriptor
        .settings()
        .forEach(
            (key, setting) -> {
              if (!FinishingSettings.NAMES.contains(key)
                  && !TypeMail.NAMES.contains(key)
                  && !key.equals(TypeRules.SETTING)) {
                values.put(
                    key,
                    FontSettings.NAMES.contains(key) ? FontSettings.text(setting) : setting.text());
              }
            });
    return values;
  }

  /** Throws for a setting that neither the program nor the stylesheet has. */
  void requireKnown(Set<String> ofStylesheet) {
    var known = new TreeSet<>(ofStylesheet);
    known.addAll(FinishingSettings.NAMES);
    known.addAll(FontSettings.NAMES);
    known.addAll(TypeMail.NAMES);
    known.add(TypeRules.SETTING);
    if (descriptor.word()) {
      known.removeAll(WordTemplate.PAGE_SETTINGS);
    }
    descriptor
        .settings()
        .forEach(
            (key, setting) -> {
              if (!known.contains(key)) {
                throw setting.mistake(
                    "%s is not a setting of this type. It has %s."
                        .formatted(key, String.join(", ", known)));
              }
            });
  }

  /** The paths of several steps in the library's settings, each with its file and line. */
  Map<XmlPath, String> paths() {
    var paths = new LinkedHashMap<XmlPath, String>();
    descriptor
        .settings()
        .forEach(
            (key, setting) -> {
              if (key.matches(WORDED)) {
                Placeholders.pathsIn(setting.allText()).stream()
                    .filter(path -> path.steps().size() > 1)
                    .forEach(path -> paths.putIfAbsent(path, setting.place()));
              }
            });
    mail.attachments()
        .forEach(item -> item.path().ifPresent(path -> paths.putIfAbsent(path, item.place())));
    return paths;
  }
}

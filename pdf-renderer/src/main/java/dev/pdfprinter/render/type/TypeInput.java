package dev.pdfprinter.render.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.render.convert.InputRules;
import dev.pdfprinter.render.convert.InputSettings;
import dev.pdfprinter.render.split.SplitRule;
import dev.pdfprinter.render.usage.DataUsage;
import dev.pdfprinter.render.word.WordTemplate;
import dev.pdfprinter.render.word.data.DataUse;
import dev.pdfprinter.render.wording.Placeholders;
import dev.pdfprinter.render.wording.XmlPath;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.namespace.QName;

/** Works out from a type's files how its JSON and CSV are read. */
final class TypeInput {
  private static final QName DEFAULT_ROOT = new QName("data");
  private static final String ROW = "row";

  private TypeInput() {}

  static InputRules rules(Descriptor type, Optional<WordTemplate> word) {
    var usage = new DataUsage();
    if (!type.schemas().isEmpty()) {
      usage.addSchemas(files(type, "(?i).*\\.xsd"));
    }
    usage.addStylesheets(
        word.map(template -> List.of(template.stylesheet().xslt().getBytes(UTF_8)))
            .orElseGet(() -> files(type, "(?i).*\\.xslt?")));
    type.settings()
        .forEach(
            (name, setting) -> {
              if (name.equals("password") || name.matches(TypeSettings.WORDED)) {
                Placeholders.pathsIn(setting.allText())
                    .forEach(path -> path.steps().forEach(usage::addName));
                if (word.isEmpty()) { // A template's stylesheet has them already.
                  Placeholders.tagsIn(setting.allText()).stream()
                      .map(String::strip)
                      .filter(tag -> tag.startsWith("="))
                      .forEach(tag -> usage.addXPath(tag.substring(1)));
                }
              }
            });
    Optional.ofNullable(type.settings().get("mail-attach")).stream()
        .flatMap(setting -> TypeMail.readAttachments(setting).stream())
        .flatMap(item -> item.path().stream())
        .forEach(path -> path.steps().forEach(usage::addName));
    type.data().stream()
        .flatMap(data -> data.queries().stream())
        .flatMap(query -> query.parameters().values().stream())
        .forEach(usage::addXPath);
    // Both paths decide which document a row goes into, if any.
    var deciding = new DataUsage();
    type.split().flatMap(SplitRule::key).ifPresent(deciding::addXPath);
    type.split().map(SplitRule::each).ifPresent(deciding::addXPath);
    type.split().map(SplitRule::each).ifPresent(usage::addXPath);
    deciding.elements().keySet().forEach(usage::addName);
    return new InputRules(
        type.roots().stream().findFirst().orElse(DEFAULT_ROOT),
        type.input().orElse(InputSettings.NONE),
        usage.elements(),
        word.map(template -> printedColumns(template.uses())).orElse(Set.of()),
        deciding.elements().keySet());
  }

  /** The children of {@code row} that a template reads without first asking whether they exist. */
  private static Set<String> printedColumns(List<DataUse> uses) {
    var columns = new LinkedHashSet<String>();
    var optional = new HashSet<>(Set.of("currency"));
    for (DataUse use : uses) {
      List<String> path =
          Stream.concat(use.blocks().stream(), Stream.of(use.reference()))
              .flatMap(reference -> reference.steps().stream())
              .toList();
      use.blocks().forEach(block -> optional.addAll(block.steps()));
      if (path.size() == 2 && path.get(0).equals(ROW) && XmlPath.isPath(path.get(1))) {
        columns.add(path.get(1));
      }
    }
    columns.removeAll(optional);
    return columns;
  }

  private static List<byte[]> files(Descriptor type, String pattern) {
    return type.lineage().stream()
        .flatMap(
            folder ->
                folder.names().stream()
                    .filter(
                        file -> file.matches(pattern) && !file.startsWith(TypeSample.FOLDER + "/"))
                    .flatMap(file -> folder.read(file).stream()))
        .toList();
  }
}

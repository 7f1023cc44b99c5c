package dev.pdfprinter.render.type;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** A key of a descriptor with what stands under it. It knows its line, for messages. */
final class YamlKey {
  private final String file;
  private final int line;
  private final String key;
  private final @Nullable Node value;

  private YamlKey(String file, int line, String key, @Nullable Node value) {
    this.file = file;
    this.line = line;
    this.key = key;
    this.value = value;
  }

  static YamlKey parse(String file, byte[] yaml) {
    var options = new LoaderOptions();
    var text = new StreamReader(new UnicodeReader(new ByteArrayInputStream(yaml)));
    try {
      Node root =
          new Composer(new ParserImpl(text, options), new Resolver(), options).getSingleNode();
      return new YamlKey(file, 1, "the file", root);
    } catch (MarkedYAMLException wrong) {
      throw new YamlKey(file, lineOf(wrong.getProblemMark()), "", null)
          .mistake(
              "this is not valid YAML (%s). Indent with spaces, and quote text that starts with { or holds \": \"."
                  .formatted(wrong.getProblem()));
    } catch (YAMLException unreadable) {
      throw new YamlKey(file, 1, "", null).mistake("this is not text in UTF-8. Save it as that.");
    }
  }

  String place() {
    return file + ":" + line;
  }

  RenderException mistake(String what) {
    return new RenderException(Code.RENDER_FAILED, place() + ": " + what);
  }

  /** The keys under this one, in their order. */
  Map<String, YamlKey> entries() {
    var entries = new LinkedHashMap<String, YamlKey>();
    if (value == null || (value instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
      return entries;
    }
    if (!(value instanceof MappingNode mapping)) {
      throw mistake(key + " must hold lines of the form \"name: value\".");
    }
    for (NodeTuple entry : mapping.getValue()) {
      int at = lineOf(entry.getKeyNode().getStartMark());
      String name = new YamlKey(file, at, "a key", entry.getKeyNode()).text();
      var inner = new YamlKey(file, at, name, entry.getValueNode());
      if (entries.put(name, inner) != null) {
        throw inner.mistake(name + " is given twice. Keep one.");
      }
    }
    return entries;
  }

  Optional<YamlKey> get(String name) {
    return Optional.ofNullable(entries().get(name));
  }

  /** Refuses any other key, so that a mistyped one is not silently ignored. */
  void allowOnly(String... known) {
    entries()
        .forEach(
            (name, inner) -> {
              if (!List.of(known).contains(name)) {
                throw inner.mistake(
                    "%s is not a key here. Use %s.".formatted(name, String.join(", ", known)));
              }
            });
  }

  String text() {
    if (!(value instanceof ScalarNode scalar)) {
      throw mistake(key + " must be text. Put it in quotes if it starts with { or [.");
    }
    if (scalar.isPlain() && scalar.getValue().isEmpty()) {
      throw mistake(key + " has no value. Put it in quotes if it starts with #.");
    }
    return scalar.getValue();
  }

  /** One text, or a list of them. */
  List<String> texts() {
    if (value instanceof SequenceNode list) {
      return list.getValue().stream()
          .map(item -> new YamlKey(file, line, key, item).text())
          .toList();
    }
    return List.of(text());
  }

  Map<String, String> textsByName() {
    var texts = new LinkedHashMap<String, String>();
    entries().forEach((name, inner) -> texts.put(name, inner.text()));
    return texts;
  }

  /** The text, which must match the pattern that the description explains. */
  String text(String pattern, String description) {
    if (!text().matches(pattern)) {
      throw mistake("%s must be %s, not \"%s\".".formatted(key, description, text()));
    }
    return text();
  }

  private static int lineOf(Mark mark) {
    return mark.getLine() + 1;
  }
}

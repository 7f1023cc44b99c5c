package dev.pdfprinter.render.type;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.data.Queries;
import dev.pdfprinter.render.engine.TypeFiles;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.mail.HtmlTemplate;
import dev.pdfprinter.render.stylesheet.Stylesheet;
import dev.pdfprinter.render.word.WordTemplate;
import dev.pdfprinter.render.word.check.DataShape;
import dev.pdfprinter.render.word.check.PathCheck;
import dev.pdfprinter.render.word.check.SchemaShapes;
import dev.pdfprinter.render.word.docx.WordPackage;
import dev.pdfprinter.render.wording.XmlPath;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.streams.Steps;

/** A type's Word file, which is compiled when it is first needed. */
public final class TypeTemplate {
  private final Descriptor descriptor;
  private final FileSandbox files;
  private final BackgroundTask<WordTemplate> compiled;
  private volatile Map<String, byte[]> media = Map.of();

  TypeTemplate(Descriptor descriptor, FileSandbox files) {
    this.descriptor = descriptor;
    this.files = files;
    boolean ownFont = FontSettings.NAMES.stream().anyMatch(descriptor.settings()::containsKey);
    this.compiled =
        new BackgroundTask<>(
            () ->
                WordTemplate.compile(
                    files, descriptor.stylesheet().orElseThrow(), ownFont, wordings()));
  }

  /** The type's own files, and the pictures inside the template. */
  TypeFiles withMedia(TypeFiles own) {
    return new TypeFiles() {
      @Override
      public Optional<byte[]> read(String name) throws IOException {
        return WordPackage.isSource(name) ? Optional.ofNullable(media.get(name)) : own.read(name);
      }

      @Override
      public List<String> list(String folder) {
        return own.list(folder);
      }
    };
  }

  Stylesheet stylesheet(String typeName, Processor processor, Map<String, String> settings)
      throws InterruptedException, ExecutionException {
    descriptor
        .settings()
        .forEach(
            (name, setting) -> {
              if (WordTemplate.PAGE_SETTINGS.contains(name)) {
                throw setting.mistake(
                    name
                        + " does not apply to a Word template. Set it up in Word, and remove it here.");
              }
            });
    WordTemplate template;
    try {
      template = compiled.join();
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof RenderException mistakes) {
        throw mistakes;
      }
      throw failed;
    }
    media = template.media();
    var parameters = new HashMap<>(settings);
    parameters.put("{urn:pdf-printer:library}type-name", typeName);
    return Stylesheet.compile(processor, files, template.stylesheet(), parameters);
  }

  /** The settings that take placeholders, and the mail's HTML file, by their places. */
  private Map<String, String> wordings() {
    var wordings = new LinkedHashMap<String, String>();
    descriptor
        .settings()
        .forEach(
            (name, setting) -> {
              if (name.matches(TypeSettings.WORDED)) {
                boolean html = name.equals("mail-html") && files.find(setting.text()).isPresent();
                wordings.merge(
                    setting.place(),
                    html
                        ? String.join(
                            "", HtmlTemplate.compile(files, setting.text()).placeholders())
                        : setting.allText(),
                    String::concat);
              }
            });
    return wordings;
  }

  WordTemplate compiled(RenderDeadline deadline) {
    return compiled.get(deadline);
  }

  /** What is drawn differently than in Word. */
  public List<String> notes(RenderDeadline deadline) {
    return compiled.get(deadline).notes();
  }

  /** The paths that the schema, or else every sample, lacks. With neither, nothing is known. */
  public List<String> pathMistakes(
      List<XdmNode> samples, List<XdmNode> rows, RenderDeadline deadline) {
    List<DataShape> documents =
        descriptor.schemas().stream().map(schema -> SchemaShapes.of(files, schema)).toList();
    if (documents.isEmpty() && samples.isEmpty()) {
      return List.of();
    }
    var sampled = new DataShape();
    samples.forEach(sampled::add);
    return new PathCheck(
            documents.isEmpty() ? List.of(sampled) : documents,
            descriptor.roots().stream().map(QName::getLocalPart).collect(Collectors.toSet()),
            queries(rows),
            documents.isEmpty() ? "no sample has" : "the schema has no")
        .mistakes(compiled.get(deadline).uses());
  }

  /** A query's name stands for its rows. Where no sample found any, their columns are unknown. */
  private DataShape queries(List<XdmNode> data) {
    var queries = new DataShape();
    for (Queries.Query query : descriptor.data().map(Queries::queries).orElse(List.of())) {
      DataShape shape = queries.child(query.name());
      var path = new XmlPath(List.of(query.name(), "row"));
      List<XdmNode> rows = data.stream().flatMap(all -> path.select(all).stream()).toList();
      for (XdmNode row : rows) {
        shape.add(row);
        row.select(Steps.child("*")).forEach(shape::add);
      }
      if (rows.isEmpty()) {
        shape.allowAnything();
      }
    }
    return queries;
  }
}

package dev.pdfprinter.render.type;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.convert.XmlEvents;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.input.InputFormat;
import dev.pdfprinter.render.input.InputText;
import dev.pdfprinter.render.input.SchemaCheck;
import dev.pdfprinter.render.input.Violation;
import dev.pdfprinter.render.input.XmlStream;
import dev.pdfprinter.render.split.SplitDocuments;
import dev.pdfprinter.render.split.SplitPaths;
import dev.pdfprinter.render.split.SplitRule;
import dev.pdfprinter.render.split.Splitter;
import dev.pdfprinter.render.stylesheet.ConfinedSaxon;
import java.io.IOException;
import java.util.ArrayList;
import java.util.function.DoubleConsumer;
import org.xml.sax.SAXException;

/** A type that splits its jobs, with the type that makes the documents. They may be the same. */
public final class TypeSplit {
  private final SplitRule rule;
  private final DocumentType file;
  private final DocumentType documents;

  TypeSplit(SplitRule rule, DocumentType file, DocumentType documents) {
    this.rule = rule;
    this.file = file;
    this.documents = documents;
  }

  public DocumentType documents() {
    return documents;
  }

  /** The file holds the values for the passwords of all its documents, under its own headings. */
  PasswordFields passwordFields() {
    return file == documents
        ? file.passwordFields()
        : documents
            .passwordFields()
            .and(PasswordFields.of(file.descriptor().extending(documents.descriptor())));
  }

  /** Throws what is wrong with the rule. */
  public void check() {
    paths();
  }

  /**
   * Reads a whole file. The caller closes the result.
   *
   * @param documentBytes the most XML that one document may have
   */
  public SplitDocuments of(
      InputText input,
      long documentBytes,
      int depth,
      RenderDeadline deadline,
      DoubleConsumer progress)
      throws IOException {
    var events = new XmlEvents(documents.inputRules(file.descriptor(), deadline), depth, deadline);
    Splitter.Source source = handler -> events.send(input, handler);
    try {
      if (input.format() == InputFormat.XML) {
        file.requireRoot(new XmlStream(depth, deadline).rootOf(input));
      }
      if (!file.descriptor().schemas().equals(documents.descriptor().schemas())) {
        validateWhole(source);
      }
      return new Splitter(
              paths(), documents.name(), documents.descriptor().roots(), documentBytes, deadline)
          .split(source, progress);
    } catch (Violation violation) {
      throw violation.asInvalidXml();
    } catch (SAXException e) {
      throw new IllegalStateException("Only a validator refuses events", e);
    }
  }

  private SplitPaths paths() {
    return new SplitPaths(rule, ConfinedSaxon.of(sandbox()));
  }

  private FileSandbox sandbox() {
    return new FileSandbox(file.descriptor().lineage());
  }

  private void validateWhole(Splitter.Source source) throws IOException, SAXException {
    var violations = new ArrayList<Violation>();
    for (String schema : file.descriptor().schemas()) {
      try {
        source.sendTo(new SchemaCheck(new Schemas(sandbox()).compile(schema)).forOneStream());
        return;
      } catch (Violation violation) {
        violations.add(violation);
      }
    }
    if (!violations.isEmpty()) {
      throw Violation.furthest(violations);
    }
  }
}

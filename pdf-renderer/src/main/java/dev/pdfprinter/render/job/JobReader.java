package dev.pdfprinter.render.job;

import dev.pdfprinter.render.DocumentMemory;
import dev.pdfprinter.render.MemoryAllowance;
import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.convert.InputRules;
import dev.pdfprinter.render.convert.XmlEvents;
import dev.pdfprinter.render.engine.PdfEngine;
import dev.pdfprinter.render.input.InputFormat;
import dev.pdfprinter.render.input.JobXml;
import dev.pdfprinter.render.input.Violation;
import dev.pdfprinter.render.input.XmlText;
import dev.pdfprinter.render.job.ValidDocument.Content;
import dev.pdfprinter.render.job.ValidDocument.Layout;
import dev.pdfprinter.render.job.ValidDocument.Tree;
import dev.pdfprinter.render.model.LayoutBinder;
import dev.pdfprinter.render.type.Catalog;
import dev.pdfprinter.render.type.DocumentType;
import dev.pdfprinter.render.type.TypesDirectory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** The first of a renderer's steps: it finds a job's type, and reads the content as that type's. */
record JobReader(TypesDirectory types, Limits limits, Duration timeout) {
  private static final AtomicBoolean WARMING = new AtomicBoolean();

  ValidDocument validate(String content, @Nullable String docType, MemoryAllowance allowance) {
    String xml = asXml(content, docType);
    var memory = new DocumentMemory(allowance);
    memory.addXml(XmlText.checkedSize(xml, limits.xmlBytes()));
    try {
      return read(xml, InputFormat.of(content) != InputFormat.XML, docType, memory);
    } catch (RenderException failure) {
      throw MaskedXml.hideIn(failure, () -> mask(xml, docType));
    }
  }

  /** The same job as another type reads it, within the same time and memory. */
  ValidDocument validateAs(ValidDocument job, String typeName) {
    DocumentType type = types.recent().named(typeName);
    type.requireRoot(job.xml.root());
    job.memory.addSecondTree();
    try {
      Content content = contentOf(job.xml, type, job.deadline, job.memory);
      return new ValidDocument(
          type, job.xml, job.text, job.converted, content, job.deadline, job.memory);
    } catch (Violation violation) {
      throw violation.asInvalidXml();
    }
  }

  MaskedXml mask(String content, @Nullable String docType) {
    return new MaskedXml(content, types.recent().passwordFields(docType, () -> rootOf(content)));
  }

  String asXml(String content, @Nullable String docType) {
    if (InputFormat.of(content) == InputFormat.XML) {
      return content;
    }
    XmlText.checkedSize(content, limits.xmlBytes());
    if (docType == null || docType.isBlank()) {
      throw new RenderException(
          Code.INVALID_XML,
          "Line 1: this is not XML. If it is JSON or CSV, name its type with --type or in doc_type.");
    }
    try {
      RenderDeadline deadline = deadline();
      InputRules rules = types.recent().named(docType.strip()).inputRules(deadline);
      return new XmlEvents(rules, limits.depth(), deadline).toXml(content, limits.xmlBytes());
    } catch (RenderException failure) {
      throw MaskedXml.hideIn(failure, () -> mask(content, docType));
    }
  }

  Optional<QName> rootOf(String content) {
    try {
      return Optional.of(new JobXml(content, limits.depth(), deadline()).root());
    } catch (RenderException malformed) {
      return Optional.empty();
    }
  }

  private ValidDocument read(
      String content, boolean converted, @Nullable String docType, DocumentMemory memory) {
    RenderDeadline deadline = deadline();
    var xml = new JobXml(content, limits.depth(), deadline);
    try {
      Catalog catalog = types.recent();
      DocumentType type =
          docType == null || docType.isBlank()
              ? catalog.claiming(xml.root())
              : catalog.named(docType.strip());
      type.requireDrawing();
      type.requireRoot(xml.root());
      warmUp();
      return new ValidDocument(
          type, xml, content, converted, contentOf(xml, type, deadline, memory), deadline, memory);
    } catch (Violation violation) {
      xml.requireWellFormed();
      throw violation.asInvalidXml();
    } catch (RenderException refused) {
      xml.requireWellFormed();
      throw refused;
    }
  }

  private Content contentOf(
      JobXml xml, DocumentType type, RenderDeadline deadline, DocumentMemory memory)
      throws Violation {
    if (!type.takesLayout()) {
      return new Tree(type.validate(xml, deadline));
    }
    var binder = new LayoutBinder(limits.pages(), memory);
    xml.sendTo(binder);
    return new Layout(binder.document());
  }

  /** While the first document's type compiles, another core can load what drawing needs. */
  private static void warmUp() {
    if (!WARMING.get() && WARMING.compareAndSet(false, true)) {
      var thread =
          new Thread(
              () -> {
                LayoutBinder.prepare();
                PdfEngine.prepare();
              },
              "renderer-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private RenderDeadline deadline() {
    return RenderDeadline.after(timeout);
  }
}

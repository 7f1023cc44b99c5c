package dev.pdfprinter.render.type;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.input.JobXml;
import dev.pdfprinter.render.input.SchemaCheck;
import dev.pdfprinter.render.input.Violation;
import java.util.ArrayList;
import java.util.List;
import net.sf.saxon.s9api.BuildingContentHandler;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmNode;
import org.xml.sax.ContentHandler;

/** Reads a type's jobs into the trees that its queries and its stylesheet work on. */
final class TypeReader {
  private interface Sender {
    void sendTo(ContentHandler tree) throws Violation;
  }

  private final BackgroundTask<Processor> processor;
  private final List<BackgroundTask<SchemaCheck>> schemas;

  TypeReader(Descriptor descriptor, FileSandbox files, BackgroundTask<Processor> processor) {
    this.processor = processor;
    this.schemas =
        descriptor.schemas().stream()
            .map(
                address ->
                    new BackgroundTask<>(
                        () -> new SchemaCheck(new Schemas(files).compile(address))))
            .toList();
  }

  List<BackgroundTask<SchemaCheck>> parts() {
    return schemas;
  }

  /** Parses, validates and builds in one pass. One of the schemas has to accept the document. */
  XdmNode validate(JobXml xml, RenderDeadline deadline) throws Violation {
    if (schemas.isEmpty()) {
      return read(xml, deadline);
    }
    var violations = new ArrayList<Violation>();
    for (BackgroundTask<SchemaCheck> part : schemas) {
      SchemaCheck schema = part.get(deadline);
      try {
        return build(tree -> schema.send(xml, tree), deadline);
      } catch (Violation violation) {
        violations.add(violation);
      }
    }
    throw Violation.furthest(violations);
  }

  XdmNode read(JobXml xml, RenderDeadline deadline) throws Violation {
    return build(xml::sendTo, deadline);
  }

  private XdmNode build(Sender xml, RenderDeadline deadline) throws Violation {
    try {
      BuildingContentHandler tree =
          processor.get(deadline).newDocumentBuilder().newBuildingContentHandler();
      xml.sendTo(tree);
      return tree.getDocumentNode();
    } catch (SaxonApiException e) {
      throw new IllegalStateException("Saxon could not build a tree from well-formed XML", e);
    }
  }
}

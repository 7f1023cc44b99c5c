package dev.pdfprinter.render.job;

import net.sf.saxon.s9api.XdmNode;
import org.jspecify.annotations.Nullable;

/** A valid document with the rows that its type's queries found. It holds no connection. */
public final class LoadedDocument {
  final ValidDocument document;
  final @Nullable XdmNode data;

  LoadedDocument(ValidDocument document, @Nullable XdmNode data) {
    this.document = document;
    this.data = data;
  }
}

package dev.pdfprinter.render.engine;

import java.io.IOException;
import java.util.Optional;

/** The files of a document type that its layout XML may name: fonts, images and attachments. */
public interface TypeFiles {
  /** For layout XML that comes with no type, and may read nothing. */
  TypeFiles NONE = name -> Optional.empty();

  /** The file's content, if there is such a file and the type may read it. */
  Optional<byte[]> read(String name) throws IOException;
}

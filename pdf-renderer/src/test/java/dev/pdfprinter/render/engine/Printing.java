package dev.pdfprinter.render.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Layouts;
import dev.pdfprinter.render.text.FontFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints layout XML that a test has written out. */
public final class Printing {
  private static final PdfEngine ENGINE = new PdfEngine(TypeFiles.NONE, FontFolder.of(null));

  private Printing() {}

  public static Pdf print(Document document) {
    return print(ENGINE, document);
  }

  static Pdf print(PdfEngine engine, Document document) {
    return engine.print(document, () -> "<source/>".getBytes(UTF_8), 5_000, () -> {});
  }

  /** The PDF of one section. */
  static byte[] section(String blocks) {
    return print(Layouts.section(blocks)).bytes();
  }

  /** A PDF for each file that is named, beside it. */
  public static void main(String[] files) throws IOException {
    for (String file : files) {
      Files.write(
          Path.of(file.replace(".xml", ".pdf")),
          print(Layouts.parse(Files.readString(Path.of(file)))).bytes());
    }
  }
}

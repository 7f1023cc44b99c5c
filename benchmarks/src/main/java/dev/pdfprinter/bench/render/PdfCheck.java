package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.bench.measure.Check;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;

/** Reads a contender's PDF back. */
public final class PdfCheck {
  private PdfCheck() {}

  /**
   * Requires every line in order, the last page's number, and embedded fonts. Returns the pages.
   */
  static int invoice(String who, byte[] pdf, Invoice invoice, boolean tagged) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      String text = textOf(document, true);
      int at = 0;
      for (String line : invoice.text()) {
        at = text.indexOf(squeezed(line), at);
        Check.that(at >= 0, who + " left out: " + line);
      }
      int pages = document.getNumberOfPages();
      Check.that(text.contains("Page" + pages + "of" + pages), who + " numbered no pages");
      PDResources resources = document.getPage(0).getResources();
      for (COSName name : resources.getFontNames()) {
        var font = resources.getFont(name);
        Check.that(font.isEmbedded() && font.getName().contains("Kurinto"), who + " used " + font);
      }
      Check.that(isTaggedArchive(document) == tagged, who + " got the tags wrong");
      return pages;
    }
  }

  /** Requires these values somewhere, however their spaces and separators are written. */
  public static void says(String who, byte[] pdf, List<String> values) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      says(who, textOf(document, false), values);
    }
  }

  /** The same for a PDF's text. */
  public static void says(String who, String text, List<String> values) {
    String bare = squeezed(text).replaceAll("[.,]", "");
    for (String value : values) {
      Check.that(
          bare.contains(squeezed(value).replaceAll("[.,]", "")), who + " left out: " + value);
    }
  }

  private static boolean isTaggedArchive(PDDocument document) throws IOException {
    PDDocumentCatalog catalog = document.getDocumentCatalog();
    return catalog.getStructureTreeRoot() != null
        && !catalog.getStructureTreeRoot().getKids().isEmpty()
        && !catalog.getOutputIntents().isEmpty()
        && new String(catalog.getMetadata().toByteArray(), UTF_8).contains("pdfaid:part");
  }

  private static String textOf(PDDocument document, boolean byPosition) throws IOException {
    var stripper = new PDFTextStripper();
    stripper.setSortByPosition(byPosition);
    return squeezed(stripper.getText(document));
  }

  private static String squeezed(String text) {
    return text.replaceAll("[\\s\\p{Z}\\p{Cf}]", "");
  }
}

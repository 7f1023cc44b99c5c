package dev.pdfprinter.bench.render;

import com.openhtmltopdf.extend.impl.FSDefaultCacheStore;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** openhtmltopdf for one thread, with its fonts parsed once and their metrics cached. */
public final class OpenHtml {
  /** What a PDF claims to be. */
  public enum Claims {
    NOTHING,
    ACCESSIBLE,
    ACCESSIBLE_AND_ARCHIVAL
  }

  private final byte[] colorProfile = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
  private final FSDefaultCacheStore metrics = new FSDefaultCacheStore();
  private final TrueTypeFont regular;
  private final TrueTypeFont bold;

  public OpenHtml(PeerFonts fonts) throws IOException {
    XRLog.setLoggingEnabled(false);
    // Otherwise each document's metadata would search the class path for these.
    System.setProperty(
        TransformerFactory.class.getName(),
        TransformerFactory.newDefaultInstance().getClass().getName());
    System.setProperty(
        DocumentBuilderFactory.class.getName(),
        DocumentBuilderFactory.newDefaultInstance().getClass().getName());
    regular = parse(fonts.regular());
    bold = parse(fonts.bold());
  }

  Contender contender(boolean tagged) throws IOException {
    var template = Template.of(Template.resource("invoice.html"));
    Claims claims = tagged ? Claims.ACCESSIBLE_AND_ARCHIVAL : Claims.NOTHING;
    return new Contender(
        "openhtmltopdf",
        invoice -> {
          try (var document = new PDDocument()) {
            draw(document, claims, page -> page.withHtmlContent(template.fill(invoice), null));
            return save(document);
          }
        });
  }

  /** Draws the content into an empty document, which stays open. */
  public void draw(PDDocument document, Claims claims, Consumer<PdfRendererBuilder> content)
      throws IOException {
    var builder = new PdfRendererBuilder();
    builder.usePDDocument(document);
    builder.useCacheStore(PdfRendererBuilder.CacheStore.PDF_FONT_METRICS, metrics);
    builder.useFont(load(document, regular), "Kurinto", 400, FontStyle.NORMAL, true);
    builder.useFont(load(document, bold), "Kurinto", 700, FontStyle.NORMAL, true);
    builder.usePdfUaAccessibility(claims != Claims.NOTHING);
    if (claims == Claims.ACCESSIBLE_AND_ARCHIVAL) {
      builder.usePdfAConformance(PdfRendererBuilder.PdfAConformance.PDFA_3_B);
      builder.useColorProfile(colorProfile);
    }
    content.accept(builder);
    try (PdfBoxRenderer renderer = builder.buildPdfRenderer()) {
      renderer.createPDFWithoutClosing();
    }
  }

  /** With object streams, which take no longer and halve a tagged file. */
  public static byte[] save(PDDocument document) throws IOException {
    var pdf = new ByteArrayOutputStream(64 * 1024);
    document.save(pdf);
    return pdf.toByteArray();
  }

  private static PDFontSupplier load(PDDocument document, TrueTypeFont font) throws IOException {
    return new PDFontSupplier(PDType0Font.load(document, font, true));
  }

  private static TrueTypeFont parse(Path file) throws IOException {
    TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(Files.readAllBytes(file)));
    font.setEnableGsub(false);
    return font;
  }
}

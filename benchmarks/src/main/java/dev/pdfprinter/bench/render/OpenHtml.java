package dev.pdfprinter.bench.render;

import com.openhtmltopdf.extend.impl.FSDefaultCacheStore;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** openhtmltopdf with its fonts parsed once, their metrics cached, and a fixed table layout. */
final class OpenHtml {
  private OpenHtml() {}

  static Contender contender(PeerFonts fonts) throws IOException {
    XRLog.setLoggingEnabled(false);
    var template = Template.of(Template.resource("invoice.html"));
    TrueTypeFont regular = parse(fonts.regular());
    TrueTypeFont bold = parse(fonts.bold());
    var metrics = new FSDefaultCacheStore();
    return new Contender(
        "openhtmltopdf",
        invoice -> {
          var pdf = new ByteArrayOutputStream();
          try (var document = new PDDocument()) {
            var builder = new PdfRendererBuilder();
            builder.usePDDocument(document);
            builder.useCacheStore(PdfRendererBuilder.CacheStore.PDF_FONT_METRICS, metrics);
            builder.useFont(load(document, regular), "Kurinto", 400, FontStyle.NORMAL, true);
            builder.useFont(load(document, bold), "Kurinto", 700, FontStyle.NORMAL, true);
            builder.withHtmlContent(template.fill(invoice), null);
            builder.toStream(pdf);
            builder.run();
          }
          return pdf.toByteArray();
        });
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

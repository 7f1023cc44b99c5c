package dev.pdfprinter.render.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.MultiFormatReader;
import com.google.zxing.NotFoundException;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.engine.Poppler;
import dev.pdfprinter.render.input.XmlText;
import dev.pdfprinter.render.type.Templates;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The built-in samples, and ways to see what became of a document. */
public final class Documents {
  /** Shared, so that the built-in types are compiled once for all tests. */
  public static final Renderer BUILT_IN = Renderer.builder().build();

  public static final String UBL = Templates.samples("ubl").get("invoice.xml");
  public static final String CII = Templates.samples("cii").get("factur-x.xml");
  public static final String STATEMENT = Templates.samples("statement").get("statement.xml");
  public static final String LETTER = Templates.samples("letter").get("letter.xml");

  private Documents() {}

  /** An invoice with every business term of EN 16931, in the syntax ubl or cii. */
  static String everyTerm(String syntax) {
    try (InputStream in = Documents.class.getResourceAsStream("every-term-" + syntax + ".xml")) {
      return XmlText.read(in, Limits.DEFAULT.xmlBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static RenderedDocument render(String xml) {
    return BUILT_IN.render(xml, null);
  }

  /** Replaces the first of each text by the one after it. A text that is not there is a failure. */
  public static String edit(String xml, String... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      int at = xml.indexOf(pairs[i]);
      assertThat(at).as("the place of %s", pairs[i]).isNotNegative();
      xml = xml.substring(0, at) + pairs[i + 1] + xml.substring(at + pairs[i].length());
    }
    return xml;
  }

  /** The text in reading order, with every kind of white space as one plain space. */
  public static String text(RenderedDocument document) {
    try (PDDocument pdf = Loader.loadPDF(document.pdf())) {
      return new PDFTextStripper().getText(pdf).replaceAll("(?U)\\s+", " ");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Map<String, byte[]> attachments(RenderedDocument document) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(document.pdf())) {
      var files = new TreeMap<String, byte[]>();
      for (var file :
          pdf.getDocumentCatalog().getNames().getEmbeddedFiles().getNames().entrySet()) {
        files.put(file.getKey(), file.getValue().getEmbeddedFile().toByteArray());
      }
      return files;
    }
  }

  /** What a scanner reads on the last page. */
  public static Optional<String> scan(RenderedDocument document, BarcodeFormat format) {
    BufferedImage page =
        Poppler.page(document.pdf(), document.pages(), format == BarcodeFormat.ITF ? 400 : 200);
    // ZXing takes a whole row for one bar code, so the QR code beside it is cut off.
    int width = format == BarcodeFormat.ITF ? page.getWidth() * 7 / 10 : page.getWidth();
    int[] pixels = page.getRGB(0, 0, width, page.getHeight(), null, 0, width);
    var image =
        new BinaryBitmap(
            new HybridBinarizer(new RGBLuminanceSource(width, page.getHeight(), pixels)));
    var hints =
        Map.of(DecodeHintType.POSSIBLE_FORMATS, List.of(format), DecodeHintType.TRY_HARDER, true);
    try {
      return Optional.of(new MultiFormatReader().decode(image, hints).getText());
    } catch (NotFoundException none) {
      return Optional.empty();
    }
  }

  /** The message of the failure that the work must end in. */
  public static String failure(Code code, ThrowingCallable work) {
    RenderException failure = catchThrowableOfType(RenderException.class, work);
    assertThat(failure).as("the failure").isNotNull();
    assertThat(failure.code()).as(failure.getMessage()).isEqualTo(code);
    return failure.getMessage();
  }

  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A stylesheet whose one paragraph holds the given instructions, on line 5. */
  public static String stylesheet(String paragraph, String declarations) {
    return """
        <xsl:stylesheet version="3.0" expand-text="yes" xmlns="urn:pdf-printer:layout:1" xmlns:f="urn:f"
            xmlns:p="urn:pdf-printer:library" xmlns:xs="http://www.w3.org/2001/XMLSchema"
            xmlns:xsl="http://www.w3.org/1999/XSL/Transform"><xsl:import href="builtin:/library/format.xsl"/>
          <xsl:template match="/"><document><section>
            <p>%s</p>
          </section></document></xsl:template>
          %s
        </xsl:stylesheet>
        """
        .formatted(paragraph, declarations);
  }
}

package dev.pdfprinter.bench.pipeline;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.verapdf.gf.foundry.VeraGreenfieldFoundryProvider;
import org.verapdf.pdfa.Foundries;
import org.verapdf.pdfa.flavours.PDFAFlavour;

/** Reads a mail's PDF as its recipient would. */
final class MailedInvoice implements AutoCloseable {
  static {
    VeraGreenfieldFoundryProvider.initialise();
  }

  private final byte[] pdf;
  private final String password;
  private final PDDocument document;

  MailedInvoice(ReceivedMail mail, String password) throws IOException {
    this.pdf = pdfOf(mail);
    this.password = password;
    this.document = Loader.loadPDF(pdf, password);
  }

  static byte[] pdfOf(ReceivedMail mail) {
    return mail.attachments().entrySet().stream()
        .filter(attachment -> attachment.getKey().endsWith(".pdf"))
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  List<String> words() throws IOException {
    var stripper =
        new PDFTextStripper() {
          /** The font's box is so tall that lines would run together. */
          @Override
          protected float computeFontHeight(PDFont font) {
            return 0.5f;
          }
        };
    return List.of(stripper.getText(document).strip().split("(?U)\\s+", 0));
  }

  /** What a scan of the first page gives. */
  Optional<String> qrCode() throws IOException {
    BufferedImage page = new PDFRenderer(document).renderImageWithDPI(0, 250);
    int width = page.getWidth();
    int height = page.getHeight();
    var pixels =
        new RGBLuminanceSource(width, height, page.getRGB(0, 0, width, height, null, 0, width));
    try {
      var scan = new BinaryBitmap(new HybridBinarizer(pixels));
      return Optional.of(
          new QRCodeReader().decode(scan, Map.of(DecodeHintType.TRY_HARDER, true)).getText());
    } catch (ReaderException none) {
      return Optional.empty();
    }
  }

  byte[] embeddedXml() throws IOException {
    var files = document.getDocumentCatalog().getNames().getEmbeddedFiles().getNames();
    return Objects.requireNonNull(files.get("invoice.xml")).getEmbeddedFile().toByteArray();
  }

  /** What veraPDF finds. */
  List<String> violationsOf(PDFAFlavour standard) throws Exception {
    var foundry = Foundries.defaultInstance();
    try (var parser = foundry.createParser(new ByteArrayInputStream(decrypted()), standard);
        var validator = foundry.createValidator(standard, false)) {
      return validator.validate(parser).getTestAssertions().stream()
          .map(failed -> failed.getMessage())
          .distinct()
          .toList();
    }
  }

  boolean hasAes256() {
    PDEncryption encryption = document.getEncryption();
    return encryption != null && encryption.getRevision() == 6 && encryption.getLength() == 256;
  }

  /** Whether a PAdES signature covers the whole file, and fits it. */
  boolean isSigned() throws Exception {
    PDSignature signature = document.getLastSignatureDictionary();
    if (signature == null || !signature.getSubFilter().equals("ETSI.CAdES.detached")) {
      return false;
    }
    var signed =
        new CMSSignedData(
            new CMSProcessableByteArray(signature.getSignedContent(pdf)),
            new ByteArrayInputStream(signature.getContents(pdf)));
    SignerInformation signer = signed.getSignerInfos().iterator().next();
    X509CertificateHolder certificate =
        signed.getCertificates().getMatches(null).stream()
            .filter(signer.getSID()::match)
            .findFirst()
            .orElseThrow();
    int[] range = signature.getByteRange();
    return range[0] == 0
        && range[2] + range[3] == pdf.length
        && signer.verify(new JcaSimpleSignerInfoVerifierBuilder().build(certificate));
  }

  /** veraPDF fails to open some sound files with AES-256, depending on their random keys. */
  private byte[] decrypted() throws IOException {
    if (password.isEmpty()) {
      return pdf;
    }
    try (PDDocument copy = Loader.loadPDF(pdf, password)) {
      copy.setAllSecurityToBeRemoved(true);
      var open = new ByteArrayOutputStream();
      copy.save(open);
      return open.toByteArray();
    }
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}

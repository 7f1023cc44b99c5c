package dev.pdfprinter.it.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pdfprinter.it.faults.Evidence.StoredFile;
import dev.pdfprinter.testservers.signing.TestAuthority;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.text.PDFTextStripper;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.OperatorCreationException;

/** Finds out what a PDF says, with PDFBox and Bouncy Castle. */
final class PdfReader {
  private PdfReader() {}

  /** A title is plain text in the file. Reading the pages as well costs far more. */
  static StoredFile read(byte[] pdf, boolean readPages) {
    String raw = new String(pdf, ISO_8859_1);
    boolean whole = raw.startsWith("%PDF-") && raw.stripTrailing().endsWith("%%EOF");
    Set<String> keys = Order.keysIn(raw);
    boolean hasSignature = raw.contains("/ByteRange");
    if (!whole || !(readPages || hasSignature || keys.isEmpty())) {
      return new StoredFile(digest(pdf), whole, keys, false, Optional.empty());
    }
    try (PDDocument document = Loader.loadPDF(pdf)) {
      String pages = new PDFTextStripper().getText(document);
      Set<String> all = new TreeSet<>(keys);
      all.addAll(Order.keysIn(pages).isEmpty() ? Set.of("no key on a page") : Order.keysIn(pages));
      boolean signed = hasSignature && isSigned(pdf, document.getLastSignatureDictionary());
      return new StoredFile(digest(pdf), true, all, signed, Optional.of(pages));
    } catch (IOException unreadable) {
      return new StoredFile(digest(pdf), false, keys, false, Optional.empty());
    }
  }

  static List<String> wordsMissing(String text, String pages) {
    String unbroken = pages.replaceAll("\\s", "");
    return Arrays.stream(text.split(" ")).filter(word -> !has(unbroken, word)).toList();
  }

  /**
   * PDFBox reorders a line that has Hebrew or Arabic. That may turn such a word round, and parts
   * the halves of a Chinese or Japanese word that runs over the line's end.
   */
  private static boolean has(String page, String word) {
    if (page.contains(word)) {
      return true;
    } else if (word.matches("[\\p{IsHebrew}\\p{IsArabic}]+")) {
      return page.contains(new StringBuilder(word).reverse());
    }
    return word.matches("[\\p{IsHan}\\p{IsHiragana}]+")
        && IntStream.range(1, word.length())
            .anyMatch(
                end -> page.contains(word.substring(0, end)) && page.contains(word.substring(end)));
  }

  private static boolean isSigned(byte[] pdf, PDSignature signature) throws IOException {
    int[] range = signature.getByteRange();
    try {
      var content = new CMSProcessableByteArray(signature.getSignedContent(pdf));
      // Read from a stream, since the zeros that fill its room would count as extra data.
      var data = new CMSSignedData(content, new ByteArrayInputStream(signature.getContents()));
      SignerInformation signer = data.getSignerInfos().iterator().next();
      X509CertificateHolder holder =
          data.getCertificates().getMatches(null).stream()
              .filter(signer.getSID()::match)
              .findFirst()
              .orElseThrow(() -> new CMSException("The signer's certificate is missing."));
      X509Certificate certificate = new JcaX509CertificateConverter().getCertificate(holder);
      certificate.verify(TestAuthority.ROOT.getPublicKey());
      return range[0] == 0
          && range[2] + range[3] == pdf.length
          && signer.verify(new JcaSimpleSignerInfoVerifierBuilder().build(certificate));
    } catch (CMSException | GeneralSecurityException | OperatorCreationException invalid) {
      return false;
    }
  }

  static String digest(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}

package dev.pdfprinter.it.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/**
 * What the producers, the mail server and the store saw, beside what the table claims.
 *
 * @param files by their URL
 */
record Evidence(
    Map<Order, Fate> orders, List<Row> rows, List<Copy> copies, Map<String, StoredFile> files) {

  /** What a producer knows of its transaction. */
  enum Fate {
    COMMITTED,
    ROLLED_BACK,
    /** The database went away during the commit. */
    UNKNOWN
  }

  /**
   * A job in the table. NULL is read as empty.
   *
   * @param endings how each try ended, oldest first: FINISHED, an error's code, or NEW
   */
  record Row(
      String key,
      String status,
      String errorCode,
      String errorMessage,
      String url,
      String sha256,
      List<String> endings) {}

  /** One mail to one address, with its attachment's digest. */
  record Copy(String address, String sha256) {
    static List<Copy> of(ReceivedMail mail) {
      String sha256 = digest(mail.attachment());
      return mail.recipients().stream().map(address -> new Copy(address, sha256)).toList();
    }
  }

  /** A file in the store, with the keys of the jobs that its bytes name. */
  record StoredFile(String sha256, boolean whole, Set<String> keys) {
    /** The title is plain text in every file. Reading the pages as well costs far more. */
    static StoredFile of(byte[] pdf, boolean readPages) {
      String raw = new String(pdf, ISO_8859_1);
      boolean whole = raw.startsWith("%PDF-") && raw.stripTrailing().endsWith("%%EOF");
      Set<String> keys = keysIn(raw);
      if (whole && readPages) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
          Set<String> printed = keysIn(new PDFTextStripper().getText(document));
          keys.addAll(printed.isEmpty() ? Set.of("no key on its pages") : printed);
        } catch (IOException unreadable) {
          whole = false;
        }
      }
      return new StoredFile(digest(pdf), whole, keys);
    }

    private static Set<String> keysIn(String text) {
      Set<String> keys = new TreeSet<>();
      Order.KEY.matcher(text).results().forEach(found -> keys.add(found.group()));
      return keys;
    }
  }

  private static String digest(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}

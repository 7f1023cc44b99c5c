package dev.pdfprinter.it.faults;

import dev.pdfprinter.render.type.Templates;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * A job as its producer meant it. Its key is in its row, its document and its addresses, so that
 * whatever turns up outside can be traced to it without asking the product.
 */
record Order(String key, Kind kind) {
  static final Pattern KEY = Pattern.compile("job-\\d{8}");

  /** The mail server refuses every address that ends so. */
  static final String UNKNOWN_USER = ".gone@example.com";

  private static final String INVOICE = Templates.samples("ubl").get("invoice.xml");
  private static final String NOTE =
      """
      <document xmlns="urn:pdf-printer:layout:1" title="%1$s" reference="%1$s" lang="en">
        <section><p>%1$s %2$s</p></section>
      </document>
      """;

  /** With how many in a thousand are of the kind, and the error that they are meant to end in. */
  enum Kind {
    NOTE(880, ""),
    TO_THREE(70, ""),
    INVOICE(20, ""),
    STORE_ONLY(18, ""),
    MALFORMED(3, "INVALID_XML"),
    UNDRAWABLE(3, "MISSING_GLYPH"),
    BAD_ADDRESS(3, "BAD_ADDRESS"),
    ONE_OF_TWO_REFUSED(3, "MAIL_REJECTED");

    final int perThousand;
    final String error;

    Kind(int perThousand, String error) {
      this.perThousand = perThousand;
      this.error = error;
    }
  }

  /** The first few take the kinds in turn, so that even the shortest run has them all. */
  static Order draw(int number, RandomGenerator random) {
    Kind[] kinds = Kind.values();
    int index = 0;
    for (int lot = random.nextInt(1000); lot >= kinds[index].perThousand; index++) {
      lot -= kinds[index].perThousand;
    }
    return numbered(number, kinds[number < 5 * kinds.length ? number % kinds.length : index]);
  }

  static Order numbered(int number, Kind kind) {
    return new Order(String.format(Locale.ROOT, "job-%08d", number), kind);
  }

  /** The first key in a path, an address or a document; empty if there is none. */
  static String keyIn(String text) {
    var found = KEY.matcher(text);
    return found.find() ? found.group() : "";
  }

  String content() {
    return switch (kind) {
      case INVOICE -> INVOICE.replace("2026-0417", key);
      case MALFORMED -> "<document>" + key;
      case UNDRAWABLE -> NOTE.formatted(key, "&#x13000;");
      default -> NOTE.formatted(key, "is due.");
    };
  }

  /** The {@code recipients} column. */
  String recipients() {
    return switch (kind) {
      case STORE_ONLY -> "none";
      case BAD_ADDRESS -> key + " at example.com";
      case ONE_OF_TWO_REFUSED -> key + "@example.com, " + key + UNKNOWN_USER;
      case MALFORMED, UNDRAWABLE -> key + "@example.com";
      default -> String.join(", ", readers());
    };
  }

  /** Those who are to get one mail each. */
  List<String> readers() {
    return switch (kind) {
      case NOTE, INVOICE, ONE_OF_TWO_REFUSED -> List.of(key + "@example.com");
      case TO_THREE ->
          List.of(key + "@example.com", key + ".b@example.com", key + ".c@example.com");
      case STORE_ONLY, MALFORMED, UNDRAWABLE, BAD_ADDRESS -> List.of();
    };
  }
}

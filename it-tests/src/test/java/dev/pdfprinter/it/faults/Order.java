package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.joining;

import dev.pdfprinter.it.faults.Evidence.Route;
import dev.pdfprinter.render.type.Templates;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * A job as its producer meant it. Its key is in its row, its document and its addresses, so that
 * whatever turns up outside can be traced to it without asking the product.
 *
 * @param parts the children that a run is to be split into
 */
record Order(String key, Kind kind, List<Order> parts) {
  /** The mail server refuses every address that ends so. */
  static final String UNKNOWN_USER = ".gone@example.com";

  /** After a key, the address of a piece in a print run. */
  static final String ON_PAPER = " on paper";

  private static final Pattern KEY = Pattern.compile("job-\\d{8}");
  private static final String INVOICE = Templates.samples("ubl").get("invoice.xml");
  private static final String NOTE =
      """
      <document xmlns="urn:pdf-printer:layout:1" title="%1$s" reference="%1$s" lang="en">
        <section><p>%1$s %2$s</p></section>
      </document>
      """;
  private static final String CERTIFICATE =
      """
      <certificate>
        <number>%1$s</number><date>2026-11-20</date><participant><name>Zoë</name></participant>
        <course><title>%2$s</title><hours>24</hours><teacher>Ann</teacher></course>
        <link>https://example.com/%1$s</link>
      </certificate>
      """;
  private static final String HEADINGS =
      "invoice,date,due,customer,name,street,postcode,city,email,item,quantity,price,amount,vat\n";
  private static final String LINE =
      "%s,2026-11-30,2026-12-14,1,Zoë,Quay 1,24103,Kiel,%s,%s,1,2.00,2.00,0.38\n";

  /** With how many in a thousand are of the kind, and the error that they are meant to end in. */
  enum Kind {
    NOTE(794, ""),
    EUROPEAN(30, ""),
    MANY_SCRIPTS(5, ""),
    TO_THREE(50, ""),
    SHOP(70, ""),
    INVOICE(5, ""),
    WORD(4, ""),
    SIGNED(5, ""),
    PAPER(5, ""),
    STORE_ONLY(18, ""),
    RUN(2, ""),
    PART(0, ""),
    PAPER_PART(0, ""),
    MALFORMED(3, "INVALID_XML"),
    UNDRAWABLE(3, "MISSING_GLYPH"),
    BAD_ADDRESS(3, "BAD_ADDRESS"),
    ONE_OF_TWO_REFUSED(3, "MAIL_REJECTED");

    private static final List<Kind> DRAWN =
        Arrays.stream(values()).filter(kind -> kind.perThousand > 0).toList();

    final int perThousand;
    final String error;

    Kind(int perThousand, String error) {
      this.perThousand = perThousand;
      this.error = error;
    }

    /** The first few draws take the kinds in turn, so that even the shortest run has them all. */
    static Kind draw(int earlierDraws, RandomGenerator random) {
      int index = 0;
      for (int lot = random.nextInt(1000); lot >= DRAWN.get(index).perThousand; index++) {
        lot -= DRAWN.get(index).perThousand;
      }
      return DRAWN.get(earlierDraws < 3 * DRAWN.size() ? earlierDraws % DRAWN.size() : index);
    }
  }

  static Order numbered(int number, Kind kind) {
    return new Order(String.format(Locale.ROOT, "job-%08d", number), kind, List.of());
  }

  /** The first key in a path, an address or a document; empty if there is none. */
  static String keyIn(String text) {
    var found = KEY.matcher(text);
    return found.find() ? found.group() : "";
  }

  static Set<String> keysIn(String text) {
    Set<String> keys = new TreeSet<>();
    KEY.matcher(text).results().forEach(found -> keys.add(found.group()));
    return keys;
  }

  /** The words that only this job's pages have. */
  String text() {
    return switch (kind) {
      case MANY_SCRIPTS, INVOICE -> VariedText.of(key.hashCode());
      case EUROPEAN -> VariedText.european(key.hashCode());
      case WORD, PAPER_PART -> firstFourWords(VariedText.european(key.hashCode()));
      case PART -> firstFourWords(VariedText.ascii(key.hashCode()));
      default -> VariedText.ascii(key.hashCode());
    };
  }

  private static String firstFourWords(String text) {
    return Arrays.stream(text.split(" ")).limit(4).collect(joining(" "));
  }

  /** The {@code doc_type} column. Null leaves the choice to the root element. */
  String type() {
    return switch (kind) {
      case SHOP -> "shop";
      case SIGNED -> "signed";
      case RUN -> "monthly-run";
      default -> null;
    };
  }

  String content() {
    return switch (kind) {
      case INVOICE -> INVOICE.replace("2026-0417", key).replace("café", text());
      case WORD -> CERTIFICATE.formatted(key, text());
      case RUN -> HEADINGS + lines(0) + lines(1);
      case MALFORMED -> "<document>" + key;
      case UNDRAWABLE -> NOTE.formatted(key, "&#x13000;");
      default -> NOTE.formatted(key, text());
    };
  }

  /** Each part has two lines far apart in the file, each with half of its words. */
  private String lines(int half) {
    var lines = new StringBuilder();
    for (Order part : parts) {
      String[] words = part.text().split(" ");
      String address = part.kind == Kind.PART ? part.readers().get(0) : "";
      lines.append(LINE.formatted(part.key, address, words[2 * half] + " " + words[2 * half + 1]));
    }
    return lines.toString();
  }

  /** The {@code recipients} column. Null leaves them to the content. */
  String recipients() {
    return switch (kind) {
      case RUN -> null;
      case PAPER -> "print";
      case STORE_ONLY -> "none";
      case BAD_ADDRESS -> key + " at example.com";
      case ONE_OF_TWO_REFUSED -> key + "@example.com, " + key + UNKNOWN_USER;
      case MALFORMED, UNDRAWABLE -> key + "@example.com";
      default -> String.join(", ", readers());
    };
  }

  /** Those who are to get one copy each. */
  List<String> readers() {
    return switch (kind) {
      case NOTE, EUROPEAN, MANY_SCRIPTS, SHOP, INVOICE, WORD, SIGNED, PART, ONE_OF_TWO_REFUSED ->
          List.of(key + "@example.com");
      case TO_THREE ->
          List.of(key + "@example.com", key + ".b@example.com", key + ".c@example.com");
      case PAPER, PAPER_PART -> List.of(key + ON_PAPER);
      case STORE_ONLY, RUN, MALFORMED, UNDRAWABLE, BAD_ADDRESS -> List.of();
    };
  }

  Route route() {
    return switch (kind) {
      case SHOP -> Route.SHOP_ACCOUNT;
      case PAPER, PAPER_PART -> Route.PAPER;
      default -> Route.DEFAULT_ACCOUNT;
    };
  }
}

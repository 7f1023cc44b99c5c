package dev.pdfprinter.bench.render;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The data that every renderer starts from. Its text needs no escaping. */
record Invoice(List<List<String>> lines, String total) {
  static final String TITLE = "Invoice 2026-1042";
  static final String SELLER = "Harbour Supplies Ltd, 12 Quay Street, Bristol";
  static final String BUYER = "Müller Gartenbau GmbH, Lindenstraße 7, Köln";
  static final List<String> HEADS = List.of("No.", "Description", "Quantity", "Price", "Amount");

  private static final List<String> GOODS =
      List.of("Mooring rope", "Shackle", "Deck paint", "Fender", "Anchor chain", "Bilge pump");
  private static final List<String> KINDS =
      List.of("galvanised", "heavy duty", "navy blue", "stainless steel", "pack of twelve");

  static Invoice of(int lineCount) {
    return of(lineCount, lineCount);
  }

  static Invoice of(int lineCount, long seed) {
    var random = new Random(seed);
    List<List<String>> lines = new ArrayList<>();
    BigDecimal total = BigDecimal.ZERO;
    for (int number = 1; number <= lineCount; number++) {
      int quantity = 1 + random.nextInt(40);
      BigDecimal price = BigDecimal.valueOf(100 + random.nextInt(50_000), 2);
      BigDecimal amount = price.multiply(BigDecimal.valueOf(quantity));
      String description =
          "%s, %s, item %d"
              .formatted(
                  GOODS.get(random.nextInt(GOODS.size())),
                  KINDS.get(random.nextInt(KINDS.size())),
                  10_000 + random.nextInt(90_000));
      lines.add(List.of("" + number, description, "" + quantity, "" + price, "" + amount));
      total = total.add(amount);
    }
    return new Invoice(lines, "€" + total);
  }

  /** Everything that the pages have to say, in order. */
  List<String> text() {
    var text = new ArrayList<>(List.of(TITLE, SELLER, BUYER, String.join(" ", HEADS)));
    lines.forEach(line -> text.add(String.join(" ", line)));
    text.add("Total " + total);
    return text;
  }
}

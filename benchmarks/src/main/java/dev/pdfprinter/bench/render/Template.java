package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/**
 * The cheapest way from data to markup, so that a renderer pays for nothing but itself. One row
 * stands between two {@code <!--row-->} marks, with a {@code ?} for each cell.
 */
record Template(String before, List<String> row, String after) {
  static Template of(String text) {
    String[] parts =
        text.replaceAll(">\\s*\n\\s*<", "><")
            .replace("{title}", Invoice.TITLE)
            .replace("{seller}", Invoice.SELLER)
            .replace("{buyer}", Invoice.BUYER)
            .split("<!--row-->", -1);
    return new Template(parts[0], List.of(parts[1].split("\\?", -1)), parts[2]);
  }

  static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  String fill(Invoice invoice) {
    var markup = new StringBuilder(before);
    for (List<String> line : invoice.lines()) {
      for (int cell = 0; cell < line.size(); cell++) {
        markup.append(row.get(cell)).append(line.get(cell));
      }
      markup.append(row.get(line.size()));
    }
    return markup.append(after.replace("{total}", invoice.total())).toString();
  }
}

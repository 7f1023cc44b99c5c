package dev.pdfprinter.bench.program;

import static java.util.Objects.requireNonNull;

import dev.pdfprinter.render.type.Templates;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Jobs that are past a limit. */
enum Excess {
  SIZE("33 MB of XML", "limits.xml-size"),
  NESTING("1,000,000 levels of nesting", "limits.depth"),
  DOCTYPE("a DOCTYPE", "DOCTYPE"),
  RECIPIENTS("51 recipients", "limits.recipients"),
  BITMAP("a PNG of 400 million pixels", "pixels"),
  PAGE_BREAKS("5,001 page breaks", "limits.pages"),
  FULL_PAGES("over 5,000 pages full of text", "limits.pages"),
  INVOICE_NOTES("an invoice whose 350,000 notes are past 5,000 pages", "limits.pages"),
  STATEMENT_PAGES("a statement of 250,000 lines, which is past 5,000 pages", "heap"),
  INVOICE_LINES("an invoice of 42,000 lines", "heap"),
  PARAGRAPHS("layout XML of 1,000,000 paragraphs", "heap");

  private final String description;
  private final String cause;

  Excess(String description, String cause) {
    this.description = description;
    this.cause = cause;
  }

  String description() {
    return description;
  }

  /** What the job's error has to mention. */
  String cause() {
    return cause;
  }

  String recipients() {
    return IntStream.range(0, this == RECIPIENTS ? 51 : 1)
        .mapToObj(number -> "customer" + number + "@example.com")
        .collect(Collectors.joining(","));
  }

  String xml() throws IOException {
    String invoice = requireNonNull(Templates.samples("ubl").get("invoice.xml"));
    String statement = requireNonNull(Templates.samples("statement").get("statement.xml"));
    return switch (this) {
      case SIZE -> layout("<p>" + "x".repeat(33 << 20) + "</p>");
      case NESTING -> layout("<box>".repeat(1_000_000));
      case DOCTYPE -> "<!DOCTYPE document [<!ENTITY a 'b'>]>" + layout("<p>&a;</p>");
      case RECIPIENTS -> invoice;
      case BITMAP -> layout("<image>" + blackPng(20_000) + "</image>");
      case PAGE_BREAKS -> layout("<p>x</p><page-break/>".repeat(5_001));
      case FULL_PAGES -> layout("<p>One line of text</p>".repeat(300_000));
      case INVOICE_NOTES ->
          invoice.replaceFirst("<cbc:Note>", "<cbc:Note>x</cbc:Note>".repeat(350_000) + "$0");
      case STATEMENT_PAGES -> repeating(statement, "movement", 250_000);
      case INVOICE_LINES -> repeating(invoice, "cac:InvoiceLine", 42_000);
      case PARAGRAPHS -> layout("<p>x</p>".repeat(1_000_000));
    };
  }

  private static String layout(String blocks) {
    return "<document xmlns='urn:pdf-printer:layout:1'><section>%s</section></document>"
        .formatted(blocks);
  }

  private static String repeating(String xml, String element, int times) {
    Pattern whole = Pattern.compile("<%1$s\\b.*?</%1$s>".formatted(element), Pattern.DOTALL);
    MatchResult first = whole.matcher(xml).results().findFirst().orElseThrow();
    return xml.substring(0, first.start())
        + first.group().repeat(times)
        + xml.substring(first.end());
  }

  private static String blackPng(int side) throws IOException {
    var file = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", file);
    return Base64.getEncoder().encodeToString(file.toByteArray());
  }
}

package dev.pdfprinter.bench.render;

import dev.pdfprinter.render.type.Templates;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/**
 * Ordinary e-invoices: in Latin script, and under 32 kB.
 *
 * @param origin says whether they are the corpus beside the checkout or the bundled samples
 */
public record RealInvoices(List<String> documents, String origin) {
  private static final Path CORPUS = Path.of("../shared/corpus");
  private static final String NUMBER =
      "/*/*[local-name()='ID'] | /*/*[local-name()='ExchangedDocument']/*[local-name()='ID']";
  private static final String PAYABLE =
      "//*[local-name()='PayableAmount' or local-name()='DuePayableAmount']";

  /** Those of the type {@code ubl} or {@code cii}. */
  public static RealInvoices of(String type) throws IOException {
    if (!Files.isDirectory(CORPUS.resolve(type))) {
      List<String> samples = List.copyOf(Templates.samples(type).values());
      return new RealInvoices(samples, "the bundled samples (%d)".formatted(samples.size()));
    }
    List<String> ordinary = new ArrayList<>();
    try (Stream<Path> files = Files.list(CORPUS.resolve(type))) {
      for (Path file : files.sorted().toList()) {
        String xml = Files.readString(file);
        if (xml.length() < 32_000 && xml.codePoints().allMatch(PeerFonts::cover)) {
          ordinary.add(xml);
        }
      }
    }
    return new RealInvoices(ordinary, "%d invoices of the corpus".formatted(ordinary.size()));
  }

  /** What any rendering has to show: the number and the amount due. */
  public static List<String> essentials(String xml) throws XPathExpressionException {
    var payable = new BigDecimal(find(PAYABLE, xml));
    return List.of(find(NUMBER, xml), payable.abs().stripTrailingZeros().toPlainString());
  }

  /** Of a UBL invoice. */
  public static String issueDate(String xml) throws XPathExpressionException {
    return find("/*/*[local-name()='IssueDate']", xml);
  }

  private static String find(String path, String xml) throws XPathExpressionException {
    return XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(xml)))
        .strip();
  }
}

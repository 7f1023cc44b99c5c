package dev.pdfprinter.bench.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.render.PdfCheck;
import dev.pdfprinter.bench.render.RealInvoices;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.verapdf.pdfa.flavours.PDFAFlavour;

/** Requires that two pipelines have mailed the same invoices, and says what it found. */
final class EqualWork {
  /** The two break lines, long words and pages in different places. */
  private static final double LEAST_SHARED_PERCENT = 85;

  private final WholePipeline kind;
  private final List<Double> sharedWords = new ArrayList<>();
  private final List<Double> ourSizes = new ArrayList<>();
  private final List<Double> theirSizes = new ArrayList<>();
  private int qrCodes;

  EqualWork(WholePipeline kind) {
    this.kind = kind;
  }

  void require(String xml, ReceivedMail ourMail, ReceivedMail theirMail) throws Exception {
    String name = ourMail.subject();
    String password = kind == WholePipeline.SIGNED_INVOICE ? RealInvoices.issueDate(xml) : "";
    Check.that(name.equals(theirMail.subject()), name + " is the peer's " + theirMail.subject());
    Check.equal(theirMail.attachments().size(), ourMail.attachments().size(), "Attachments");
    ourSizes.add(MailedInvoice.pdfOf(ourMail).length / 1e3);
    theirSizes.add(MailedInvoice.pdfOf(theirMail).length / 1e3);
    try (var ours = new MailedInvoice(ourMail, password);
        var theirs = new MailedInvoice(theirMail, password)) {
      PdfCheck.says(name, String.join("", ours.words()), RealInvoices.essentials(xml));
      PdfCheck.says(name, String.join("", theirs.words()), RealInvoices.essentials(xml));
      requireSameWords(name, ours.words(), theirs.words());
      if (kind != WholePipeline.PLAIN_PAGE) {
        Optional<String> code = ours.qrCode();
        Optional<String> theirCode = theirs.qrCode();
        Check.that(code.equals(theirCode), "QR codes of " + name + ": " + code + theirCode);
        qrCodes += code.isPresent() ? 1 : 0;
        requireStandards("PDF Printer's " + name, ours, xml);
        requireStandards("The peer's " + name, theirs, xml);
      }
    }
  }

  String findings() {
    String both =
        "%d pairs of PDFs share %s of their words, and have %s against the peer's %s"
            .formatted(
                sharedWords.size(),
                new Sample(sharedWords).withSpread("%"),
                new Sample(ourSizes).in(" kB"),
                new Sample(theirSizes).in(" kB"));
    String invoice = ". %d have a QR code, the same on both sides. All have the XML inside, and ";
    return switch (kind) {
      case PLAIN_PAGE -> both;
      case INVOICE -> both + invoice.formatted(qrCodes) + "pass veraPDF as PDF/A-3b and PDF/UA-1";
      case SIGNED_INVOICE ->
          both + invoice.formatted(qrCodes) + "are PDF/UA-1 with AES-256 and a valid signature";
    };
  }

  /** A word counts as often as it stands there. */
  private void requireSameWords(String name, List<String> ours, List<String> theirs) {
    var onlyOurs = new ArrayList<>(ours);
    var onlyTheirs = new ArrayList<>(theirs);
    theirs.forEach(onlyOurs::remove);
    ours.forEach(onlyTheirs::remove);
    double shared = 100.0 * (ours.size() - onlyOurs.size()) / Math.max(ours.size(), theirs.size());
    Check.that(
        shared >= LEAST_SHARED_PERCENT,
        "In %s, only ours says %s, and only the peer's %s".formatted(name, onlyOurs, onlyTheirs));
    sharedWords.add(shared);
  }

  private void requireStandards(String name, MailedInvoice invoice, String xml) throws Exception {
    Check.that(Arrays.equals(invoice.embeddedXml(), xml.getBytes(UTF_8)), name + " lacks its XML");
    var violations = new ArrayList<>(invoice.violationsOf(PDFAFlavour.PDFUA_1));
    if (kind == WholePipeline.SIGNED_INVOICE) {
      Check.that(invoice.hasAes256(), name + " is not encrypted with AES-256");
      Check.that(invoice.isSigned(), name + " has no valid signature");
    } else {
      violations.addAll(invoice.violationsOf(PDFAFlavour.PDFA_3_B));
    }
    Check.that(violations.isEmpty(), name + " fails veraPDF: " + violations);
  }
}

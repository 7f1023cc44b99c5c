package dev.pdfprinter.bench.render;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.render.job.Renderer;
import dev.pdfprinter.render.signing.DocumentSigner;
import dev.pdfprinter.testservers.signing.TestAuthority;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.text.PDFTextStripper;

/**
 * What a letterhead, a password and a signature add to a tagged invoice, in its thread's CPU time.
 */
public final class FinishingCost {
  private static final String PASSWORD = "1989-04-12";
  private static final Path LETTERHEAD = Path.of("examples/utility-bill/paper.pdf");

  private FinishingCost() {}

  public static void measure(Run run, Report report) throws Exception {
    Path types = run.scratch().resolve("types");
    Renderer rsa = renderer(types, "RSA");
    Renderer ec = renderer(types, "EC");
    String password = "password: '" + PASSWORD + "'";
    Contender plain = contender("plain", rsa, type(types, "plain", ""));
    List<Contender> all =
        List.of(
            plain,
            contender("a letterhead", rsa, type(types, "paper", "letterhead: paper.pdf")),
            contender("a password", rsa, type(types, "locked", password)),
            new Contender(
                "a password through PDFBox's own saving",
                invoice -> encryptedByPdfBox(plain.printing().pdfOf(invoice))),
            contender("a signature, RSA 3072", rsa, type(types, "signed", "sign: true")),
            contender("a signature, EC P-256", ec, "signed"),
            contender(
                "a password and a signature, RSA 3072",
                rsa,
                type(types, "both", password + ", sign: true")));
    rsa.types(); // Both renderers look at the folders that were just written.
    ec.types();
    for (int lines : List.of(20, run.size(2_000, 100))) {
      Invoice invoice = Invoice.of(lines);
      for (Contender contender : all) {
        check(contender, invoice);
        Turns.meanMillis(
            run.seconds(lines == 20 ? 4 : 1), () -> contender.printing().pdfOf(invoice));
      }
      Figures<Contender> times =
          Turns.takeMany(
              run.size(5, 1),
              run.size(lines == 20 ? 100 : 7, 1),
              all,
              contender -> cpuMillis(contender, invoice));
      for (Contender contender : all.subList(1, all.size())) {
        report.note(
            "%,d lines with %s: %s, which is %s the plain job's %s."
                .formatted(
                    lines,
                    contender.name(),
                    times.of(contender).in(" ms"),
                    times.of(contender).over(times.of(plain)).withSpread("x"),
                    times.of(plain).in(" ms")));
      }
    }
  }

  private static Renderer renderer(Path types, String algorithm) {
    Path keystore =
        TestAuthority.keystore(
            types.resolveSibling(algorithm + ".p12"), algorithm, Duration.ofDays(1), "company");
    return Renderer.builder()
        .typesDir(types)
        .signer(new DocumentSigner(keystore, TestAuthority.PASSWORD, null, null))
        .build();
  }

  private static String type(Path types, String name, String settings) throws IOException {
    Path folder = Files.createDirectories(types.resolve(name));
    Files.copy(LETTERHEAD, folder.resolve("paper.pdf"));
    Files.writeString(folder.resolve("type.yaml"), "extends: layout\nsettings: {" + settings + "}");
    return name;
  }

  private static Contender contender(String name, Renderer renderer, String type)
      throws IOException {
    var template = Template.of(Template.resource("layout.xml").replace("{tagged}", "true"));
    return new Contender(name, invoice -> renderer.render(template.fill(invoice), type).pdf());
  }

  private static byte[] encryptedByPdfBox(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      var policy = new StandardProtectionPolicy(PASSWORD, PASSWORD, new AccessPermission());
      policy.setEncryptionKeyLength(256);
      document.protect(policy);
      var out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    }
  }

  private static void check(Contender contender, Invoice invoice) throws Exception {
    try (PDDocument pdf = Loader.loadPDF(contender.printing().pdfOf(invoice), PASSWORD)) {
      String name = contender.name();
      String text = new PDFTextStripper().getText(pdf);
      Check.that(
          text.contains(invoice.total())
              && text.contains("Brightwater") == name.contains("letterhead")
              && pdf.isEncrypted() == name.contains("password")
              && pdf.getSignatureDictionaries().isEmpty() != name.contains("signature"),
          "The invoice with " + name + " is not what its name says");
    }
  }

  private static double cpuMillis(Contender contender, Invoice invoice) throws Exception {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    contender.printing().pdfOf(invoice);
    return (threads.getCurrentThreadCpuTime() - start) / 1e6;
  }
}

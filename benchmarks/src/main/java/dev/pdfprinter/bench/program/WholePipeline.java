package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.render.RealInvoices;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** From rows in PostgreSQL to files in a folder and mails over SMTP, each in its own process. */
public final class WholePipeline {
  private static final String THREADS = "8";

  /** What PDF Printer's launcher gives its workers. */
  private static final String QUICK_WARM_UP =
      "@" + Path.of("app/src/dist/conf/jvm/worker.options").toAbsolutePath();

  /** A type that draws the hand-made page, which has far less on it than the built-in invoice. */
  private static final String SAME_PAGE = "same-page";

  private record Contender(String name, Plant plant, String docType, int jobs) {
    @Override
    public String toString() {
      return name;
    }
  }

  private final Run run;
  private final DatabaseServer server;
  private final SmtpServer smtp;
  private final Inbox inbox = new Inbox();
  private final RealInvoices invoices;

  private WholePipeline(Run run, DatabaseServer server, SmtpServer smtp) throws Exception {
    this.run = run;
    this.server = server;
    this.smtp = smtp.recordWith(inbox::receive);
    this.invoices = RealInvoices.of("ubl");
  }

  public static void measure(Run run, Report report) throws Exception {
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        SmtpServer smtp = SmtpServer.started()) {
      new WholePipeline(run, server, smtp).measure(report);
    }
  }

  private void measure(Report report) throws Exception {
    var options = new ArrayList<>(List.of("-Xmx256m"));
    Plant handMade = handMade();
    Plant small = ours("small", options);
    Plant large = ours("large", List.of("-Xmx2g"));
    var same = new Contender("PDF Printer, the same page", small, SAME_PAGE, 1200);
    var usual = new Contender("Hand-made", handMade, "plain", 500);
    var full = new Contender("PDF Printer, its own invoice", small, "ubl", 700);
    var roomy = new Contender("The same in 2 GB", large, "ubl", 700);
    var archival = new Contender("Hand-made, tagged and synced", handMade, HandMade.ARCHIVAL, 400);
    List<Contender> all = List.of(same, usual, full, roomy, archival);
    Turns.take(run.size(3, 0), all, contender -> turn(contender, 3));
    var rates = Turns.take(run.size(5, 1), all, contender -> turn(contender, 1));
    compare("Whole pipeline, the same plain page", same, usual, rates, report);
    compare("Whole pipeline, the built-in invoice", full, archival, rates, report);
    Sample share = rates.of(full).over(rates.of(roomy)).map(ratio -> 100 * ratio);
    report.row(
        "The built-in invoice in a 256 MB heap",
        rates.of(full).in(" a second"),
        "In 2 GB, " + rates.of(roomy).in(""),
        share.withSpread("%"),
        "Full speed",
        share.median() >= 95);
    report.note("Pipeline: %s, %s threads.".formatted(invoices.origin(), THREADS));
    for (Contender contender : all) {
      report.note(contender + ": " + contender.plant().cost(contender.docType()) + ".");
    }
    report.note(
        "A job left %s kB in the tables.".formatted(Sample.format(large.kilobytesPerJob())));
    var chart = new BarChart("From a row to a stored and mailed invoice (longer is better)", "");
    report.chart("pipeline", chart.group("Invoices a second", rates.all()).draw());
    for (Plant plant : List.of(small, large, handMade)) {
      plant.stop();
    }
  }

  private static void compare(
      String work, Contender ours, Contender peer, Figures<Contender> rates, Report report)
      throws IOException {
    report.ratio(
        work,
        rates.of(ours).in(" a second"),
        peer + ", " + rates.of(peer).in(""),
        rates.of(ours).over(rates.of(peer)),
        5);
  }

  private double turn(Contender contender, int batches) throws Exception {
    int copies = run.size(batches * contender.jobs() / invoices.documents().size(), 1);
    double rate = contender.plant().jobsPerSecond(contender.docType(), copies);
    System.out.printf(
        "   %s: %.0f a second; %s%n", contender, rate, contender.plant().cost(contender.docType()));
    return rate;
  }

  private Plant ours(String name, List<String> javaOptions) throws Exception {
    var queue = JobQueue.migrated(server);
    Path type = Files.createDirectories(run.scratch().resolve(name + "/types/" + SAME_PAGE));
    Files.writeString(type.resolve("type.yaml"), "extends: ubl\nstylesheet: page.xsl\n");
    try (InputStream page = WholePipeline.class.getResourceAsStream("ubl-to-layout.xsl")) {
      Files.copy(Objects.requireNonNull(page), type.resolve("page.xsl"));
    }
    Process process =
        new Installation(run.scratch().resolve(name))
            .using(queue.login(), smtp)
            .javaOptions(String.join(" ", javaOptions))
            .start("work", "--threads", THREADS);
    return new Plant(queue, process, inbox, invoices.documents());
  }

  private Plant handMade() throws Exception {
    var queue = JobQueue.of(server, HandMade.TABLE);
    DatabaseLogin login = queue.login();
    Path folder = run.scratch().resolve("hand-made");
    var command = new ArrayList<>(List.of(Run.java(), "-Xmx2g"));
    command.add(QUICK_WARM_UP);
    command.add(HandMade.class.getName());
    command.addAll(List.of(folder.toString(), "" + smtp.port(), THREADS));
    command.addAll(List.of(login.url(), login.user(), login.password()));
    Process process = Installation.endingWithUs(new ProcessBuilder(command).inheritIO().start());
    return new Plant(queue, process, inbox, invoices.documents());
  }
}

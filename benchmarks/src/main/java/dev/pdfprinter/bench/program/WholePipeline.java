package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.render.RealInvoices;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.testservers.Database;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** From rows in PostgreSQL to files in a folder and mails over SMTP, each in its own process. */
public final class WholePipeline {
  private static final String THREADS = "8";

  private record Contender(String name, Plant plant, String batch, int jobs) {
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
    if (run.profile()) {
      options.addAll(Run.recordingOptions(run.scratch().resolve(Run.RECORDING)));
    }
    Plant handMade = handMade();
    var small = new Contender("PDF Printer, 256 MB", ours("small", options), "", 900);
    var large = new Contender("PDF Printer, 2 GB", ours("large", List.of("-Xmx2g")), "", 900);
    var usual = new Contender("Hand-made, plain PDF", handMade, "plain", 400);
    var alike = new Contender("Hand-made, tagged and synced", handMade, HandMade.LIKE_OURS, 300);
    List<Contender> all = List.of(small, large, usual, alike);

    Turns.take(run.size(2, 0), all, contender -> turn(contender, 4));
    var rates = Turns.take(run.size(5, 1), all, contender -> turn(contender, 1));
    for (Contender peer : List.of(usual, alike)) {
      report.ratio(
          "Whole pipeline",
          rates.of(small).in(" a second"),
          peer + ", " + rates.of(peer).in(""),
          rates.of(small).over(rates.of(peer)),
          5);
    }
    Sample share = rates.of(small).over(rates.of(large)).map(ratio -> 100 * ratio);
    report.row(
        "Whole pipeline in a 256 MB heap",
        rates.of(small).in(" a second"),
        "In 2 GB, " + rates.of(large).in(""),
        share.withSpread("%"),
        "Full speed",
        share.median() >= 95);
    report.note(
        "Pipeline: %s, %s threads. A job cost %s, and left %s kB in the tables. Hand-made: %s."
            .formatted(
                invoices.origin(),
                THREADS,
                small.plant().cost(),
                Sample.format(small.plant().kilobytesPerJob()),
                handMade.cost()));
    var chart = new BarChart("From a row to a stored and mailed invoice (longer is better)", "");
    report.chart("pipeline", chart.group("Invoices a second", rates.all()).draw());
    for (Plant plant : List.of(small.plant(), large.plant(), handMade)) {
      plant.stop();
    }
  }

  private double turn(Contender contender, int batches) throws Exception {
    int copies = run.size(batches * contender.jobs() / invoices.documents().size(), 1);
    double rate = contender.plant().jobsPerSecond(contender.batch(), copies);
    System.out.printf("   %s: %.0f a second; %s%n", contender, rate, contender.plant().cost());
    return rate;
  }

  private Plant ours(String name, List<String> javaOptions) throws Exception {
    var queue = JobQueue.migrated(server);
    Process process =
        new Installation(run.scratch().resolve(name))
            .using(queue.login(), smtp)
            .javaOptions(String.join(" ", javaOptions))
            .start("work", "--threads", THREADS);
    return new Plant(queue, process, inbox, invoices.documents());
  }

  private Plant handMade() throws Exception {
    var queue = JobQueue.of(server, HandMade.TABLE);
    Database login = queue.login();
    Path folder = run.scratch().resolve("hand-made");
    var command = new ArrayList<>(List.of(Run.java(), "-Xmx2g", HandMade.class.getName()));
    command.addAll(List.of(folder.toString(), "" + smtp.port(), THREADS));
    command.addAll(List.of(login.url(), login.user(), login.password()));
    Process process = Installation.endingWithUs(new ProcessBuilder(command).inheritIO().start());
    return new Plant(queue, process, inbox, invoices.documents());
  }
}

package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.peer.Assembled;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** From rows to stored and mailed invoices, beside a peer that does the same work. */
public enum WholePipeline {
  INVOICE("Row to inbox, the built-in invoice", "pipeline", Pipelines.BUILT_IN, 5, 8_000),
  PLAIN_PAGE("Row to inbox, a plain page", "plain", Pipelines.PLAIN_PAGE, 4, 7_000),
  SIGNED_INVOICE("Signed, encrypted, stored and mailed", "signed", Assembled.SIGNED, 3, 5_000);

  private static final double TURN_SECONDS = 2.5;

  /** One side, and the batches that count. */
  private static final class Side {
    final String name;
    final RunningPipeline pipeline;
    final List<BatchCost> batches = new ArrayList<>();

    Side(String name, RunningPipeline pipeline) {
      this.name = name;
      this.pipeline = pipeline;
    }

    Sample of(ToDoubleFunction<BatchCost> figure) {
      return new Sample(batches.stream().map(figure::applyAsDouble).toList());
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private final String work;
  private final String chart;
  private final String docType;
  private final int target;
  private final int warmUpJobs;

  WholePipeline(String work, String chart, String docType, int target, int warmUpJobs) {
    this.work = work;
    this.chart = chart;
    this.docType = docType;
    this.target = target;
    this.warmUpJobs = warmUpJobs;
  }

  public void measure(Run run, Report report) throws Exception {
    String options = "-Xmx256m " + String.join(" ", Profiler.javaOptions(run.profile()));
    try (var pipelines = new Pipelines(run);
        RunningPipeline program =
            pipelines.ours(
                pipelines.install().javaOptions(options), "work", "--threads", Pipelines.THREADS);
        RunningPipeline other =
            this == PLAIN_PAGE
                ? pipelines.handMade()
                : pipelines.assembled(Pipelines.PEER_OPTIONS)) {
      var ours = new Side("PDF Printer", program);
      var peer = new Side(this == PLAIN_PAGE ? "Hand-made" : "Assembled", other);
      compare(run, report, ours, peer);
      report.note(
          "%s: %s, on %s threads. A job left %s kB in PDF Printer's tables."
              .formatted(
                  work,
                  pipelines.invoices().origin(),
                  Pipelines.THREADS,
                  Sample.format(program.kilobytesPerJob())));
      for (Side side : List.of(ours, peer)) {
        Profiler.record(
            run,
            report,
            chart + ", " + side,
            side.pipeline.worker().toHandle(),
            () -> turn(run, side, 4 * TURN_SECONDS));
      }
      List<String> invoices =
          pipelines.invoices().documents().stream().limit(run.size(100, 2)).toList();
      requireEqualWork(report, invoices, program.mails(), other.mails());
    }
  }

  private void compare(Run run, Report report, Side ours, Side peer) throws Exception {
    List<Side> both = List.of(ours, peer);
    // By count, so that the slower side's code is as well compiled as the faster one's.
    Turns.take(run.size(4, 1), both, side -> batch(side, run.size(warmUpJobs / 4, 1)));
    int warmUpBatches = ours.batches.size();
    var rates = Turns.take(run.size(5, 1), both, side -> turn(run, side, TURN_SECONDS));
    report.ratio(
        work,
        rates.of(ours).in(" a second"),
        peer + ", " + rates.of(peer).in(""),
        rates.of(ours).over(rates.of(peer)),
        target);
    for (Side side : both) {
      side.batches.subList(0, warmUpBatches).clear();
      report.note(
          "%s, processor time for a job of %s: %s in the worker (of which %s for Java's compiler), %s in PostgreSQL and %s in the mail server. With its INSERT, it wrote %s of WAL."
              .formatted(
                  work,
                  side,
                  side.of(BatchCost::workerMillis).withSpread(" ms"),
                  side.of(BatchCost::compilerMillis).in(" ms"),
                  side.of(BatchCost::databaseMillis).in(" ms"),
                  side.of(BatchCost::mailServerMillis).in(" ms"),
                  side.of(BatchCost::walKilobytes).in(" kB")));
    }
    var bars = new BarChart(work + " (longer is better)", "");
    report.chart(chart, bars.group("Invoices a second", rates.all()).draw());
  }

  /** A batch that takes about so long at the side's last speed. */
  private double turn(Run run, Side side, double seconds) throws Exception {
    double rate = side.batches.get(side.batches.size() - 1).jobsPerSecond();
    return batch(side, run.size((int) (rate * seconds), 1));
  }

  private double batch(Side side, int jobs) throws Exception {
    BatchCost batch = side.pipeline.run(docType, jobs);
    side.batches.add(batch);
    System.out.printf("   %s: %s%n", side, batch);
    return batch.jobsPerSecond();
  }

  private void requireEqualWork(
      Report report, List<String> invoices, List<ReceivedMail> ours, List<ReceivedMail> theirs)
      throws Exception {
    var check = new EqualWork(this);
    for (int number = 0; number < invoices.size(); number++) {
      report.keep("%s-%d-ours.pdf".formatted(chart, number), MailedInvoice.pdfOf(ours.get(number)));
      report.keep(
          "%s-%d-peer.pdf".formatted(chart, number), MailedInvoice.pdfOf(theirs.get(number)));
      check.require(invoices.get(number), ours.get(number), theirs.get(number));
    }
    report.note(work + ": " + check.findings() + ".");
  }
}

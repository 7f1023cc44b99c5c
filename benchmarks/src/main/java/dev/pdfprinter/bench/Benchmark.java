package dev.pdfprinter.bench;

import dev.pdfprinter.app.logging.Logging;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.pipeline.JvmOptions;
import dev.pdfprinter.bench.pipeline.WarmUp;
import dev.pdfprinter.bench.pipeline.WholePipeline;
import dev.pdfprinter.bench.program.Footprint;
import dev.pdfprinter.bench.program.Refusals;
import dev.pdfprinter.bench.program.SlowMail;
import dev.pdfprinter.bench.program.WordTemplates;
import dev.pdfprinter.bench.queue.EmptyJobs;
import dev.pdfprinter.bench.queue.LargeTables;
import dev.pdfprinter.bench.queue.Recovery;
import dev.pdfprinter.bench.queue.Scaling;
import dev.pdfprinter.bench.queue.Searching;
import dev.pdfprinter.bench.queue.TriggerCost;
import dev.pdfprinter.bench.queue.WakeUp;
import dev.pdfprinter.bench.render.CiiInvoice;
import dev.pdfprinter.bench.render.FinishingCost;
import dev.pdfprinter.bench.render.Invoices;
import dev.pdfprinter.bench.render.SinceRelease;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every benchmark, in the order of the table. */
enum Benchmark {
  INVOICES("Invoices of 20, 200 and 10,000 lines beside FOP, JasperReports and openhtmltopdf"),
  TAGGED("The same as PDF/A-3b with tags, and beside Typst too if it is installed"),
  RELEASE("The built-in UBL invoice beside the last release"),
  CII("A CII invoice beside Mustang's visualizer"),
  FINISHING("What a letterhead, a password and a signature add to a job"),
  WORD("Word templates beside LibreOffice, if it is installed, and a table of 10,000 rows"),
  NOOP("Jobs that do nothing, beside db-scheduler and JobRunr"),
  PIPELINE("From rows to mails with the built-in invoice, beside a peer that does equal work"),
  PLAIN("The same with a plain page, beside the usual hand-made pipeline"),
  SIGNED("The same with encrypted and signed invoices, beside the peer with PDFBox"),
  WARMUP("How many jobs a fresh worker does before it has 80% of its top speed"),
  SCALING("1 to 16 workers, beside no lock and plain FOR UPDATE"),
  LARGE("Claims and an operator's questions with a million jobs"),
  SEARCH("A search by part of a name or an address, among a million jobs"),
  WAKE("From insert to start on an idle queue, beside db-scheduler"),
  RECOVERY("From kill -9 of a worker until another on its machine has mailed its jobs"),
  TRIGGER("What the wake-up trigger costs producers"),
  ELASTIC("Threads that follow a slow mail server, and an idle process's queries"),
  FOOTPRINT("The heap for a long statement, and cold starts"),
  REFUSALS("How soon a worker in a small heap refuses a job past each limit"),
  OPTIONS("A worker's top speed and warm-up with the launcher's Java options, and with others"),
  PEER_OPTIONS("The same for the peer of pipeline and signed");

  /** The comparisons that have the main targets. */
  static final Set<Benchmark> HEADLINE =
      Set.of(INVOICES, RELEASE, CII, WORD, NOOP, PIPELINE, PLAIN, SIGNED, WARMUP);

  /** These run only when they are named, so that a whole run takes about half an hour. */
  static final Set<Benchmark> ON_REQUEST = Set.of(FINISHING, SEARCH, OPTIONS, PEER_OPTIONS);

  /** These profile one side at a time, after their figures are taken. The others profile all. */
  private static final Set<Benchmark> PROFILED_BY_TARGET =
      Set.of(INVOICES, TAGGED, RELEASE, NOOP, PIPELINE, PLAIN, SIGNED, REFUSALS);

  private final String description;

  Benchmark(String description) {
    this.description = description;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String description() {
    return description;
  }

  /** In the benchmark's own JVM: its name, the results folder, and the options. */
  public static void main(String[] args) throws Exception {
    var benchmark = valueOf(args[0]);
    Path results = Path.of(args[1]);
    Path scratch = Files.createDirectories(Path.of(args[2]));
    List<String> jvmOptions = List.of(args).subList(5, args.length);
    var run =
        new Run(Boolean.parseBoolean(args[3]), Boolean.parseBoolean(args[4]), scratch, jvmOptions);
    Logging.apply(Settings.of(Map.of("log.level", "error"))); // No peer pays for its logging.
    // A peer's threads would keep the JVM alive after a failure.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace(System.err);
              System.exit(1);
            });
    var report = new Report(results, benchmark.label());
    Turns.Work work = () -> benchmark.measure(run, report);
    if (run.profile() && !PROFILED_BY_TARGET.contains(benchmark)) {
      Profiler.record(run, report, "all of " + benchmark.label(), ProcessHandle.current(), work);
    } else {
      work.run();
    }
    System.exit(0);
  }

  private void measure(Run run, Report report) throws Exception {
    switch (this) {
      case INVOICES -> Invoices.untagged(run, report);
      case TAGGED -> Invoices.tagged(run, report);
      case RELEASE -> SinceRelease.measure(run, report);
      case CII -> CiiInvoice.measure(run, report);
      case FINISHING -> FinishingCost.measure(run, report);
      case WORD -> WordTemplates.measure(run, report);
      case NOOP -> EmptyJobs.measure(run, report);
      case PIPELINE -> WholePipeline.INVOICE.measure(run, report);
      case PLAIN -> WholePipeline.PLAIN_PAGE.measure(run, report);
      case SIGNED -> WholePipeline.SIGNED_INVOICE.measure(run, report);
      case WARMUP -> WarmUp.measure(run, report);
      case SCALING -> Scaling.measure(run, report);
      case LARGE -> LargeTables.measure(run, report);
      case SEARCH -> Searching.measure(run, report);
      case WAKE -> WakeUp.measure(run, report);
      case RECOVERY -> Recovery.measure(run, report);
      case TRIGGER -> TriggerCost.measure(run, report);
      case ELASTIC -> SlowMail.measure(run, report);
      case FOOTPRINT -> Footprint.measure(run, report);
      case REFUSALS -> Refusals.measure(run, report);
      case OPTIONS -> JvmOptions.ofWorker(run, report);
      case PEER_OPTIONS -> JvmOptions.ofPeer(run, report);
    }
  }
}

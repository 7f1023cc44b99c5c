package dev.pdfprinter.bench;

import dev.pdfprinter.app.logging.Logging;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.program.Footprint;
import dev.pdfprinter.bench.program.Refusals;
import dev.pdfprinter.bench.program.SlowMail;
import dev.pdfprinter.bench.program.WholePipeline;
import dev.pdfprinter.bench.program.WordTemplates;
import dev.pdfprinter.bench.queue.EmptyJobs;
import dev.pdfprinter.bench.queue.LargeTables;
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
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every benchmark, in the order of the table. */
enum Benchmark {
  INVOICES("Invoices of 20, 200 and 10,000 lines beside FOP, JasperReports and openhtmltopdf"),
  TAGGED("The same as PDF/A-3b with tags, beside FOP"),
  RELEASE("The built-in UBL invoice beside the last release"),
  CII("A CII invoice beside Mustang's visualizer"),
  FINISHING("What a letterhead, a password and a signature add to a job"),
  WORD("Word templates beside LibreOffice, if it is installed, and a table of 10,000 rows"),
  NOOP("Jobs that do nothing, beside db-scheduler and JobRunr"),
  PIPELINE("From rows to mails beside a hand-made pipeline, and in a small heap"),
  SCALING("1 to 16 workers, beside no lock and plain FOR UPDATE"),
  LARGE("Claims and an operator's questions with a million jobs"),
  SEARCH("A search by part of a name or an address, among a million jobs"),
  WAKE("From insert to start on an idle queue, beside db-scheduler"),
  TRIGGER("What the wake-up trigger costs producers"),
  ELASTIC("Threads that follow a slow mail server, and an idle process's queries"),
  FOOTPRINT("The heap for a long statement, and cold starts"),
  REFUSALS("How soon a worker in a small heap refuses a job past each limit");

  /** These profile PDF Printer alone, after their figures are taken. The others profile all. */
  private static final Set<Benchmark> PROFILED_BY_TARGET = Set.of(RELEASE);

  private final String description;

  Benchmark(String description) {
    this.description = description;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String description() {
    return description;
  }

  /** In the benchmark's own JVM: its name, the results folder, and the options. */
  public static void main(String[] args) throws Exception {
    var benchmark = valueOf(args[0]);
    Path results = Path.of(args[1]);
    Path scratch = Files.createDirectories(Path.of(args[2]));
    var run = new Run(Boolean.parseBoolean(args[3]), Boolean.parseBoolean(args[4]), scratch);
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
      case PIPELINE -> WholePipeline.measure(run, report);
      case SCALING -> Scaling.measure(run, report);
      case LARGE -> LargeTables.measure(run, report);
      case SEARCH -> Searching.measure(run, report);
      case WAKE -> WakeUp.measure(run, report);
      case TRIGGER -> TriggerCost.measure(run, report);
      case ELASTIC -> SlowMail.measure(run, report);
      case FOOTPRINT -> Footprint.measure(run, report);
      case REFUSALS -> Refusals.measure(run, report);
    }
  }
}

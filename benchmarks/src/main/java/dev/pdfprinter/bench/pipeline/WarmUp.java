package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.report.Report;
import java.util.ArrayList;
import java.util.List;

/** How many jobs a fresh worker on its defaults does before it has 80% of its top speed. */
public final class WarmUp {
  private static final int TARGET = 500;

  private WarmUp() {}

  public static void measure(Run run, Report report) throws Exception {
    int topSpeedJobs = run.size(20_000, 1);
    int backlog = run.size(12_000, 48);
    List<Double> topSpeeds = new ArrayList<>();
    List<Double> jobs = new ArrayList<>();
    List<Double> seconds = new ArrayList<>();
    try (var pipelines = new Pipelines(run);
        RunningPipeline warm = pipelines.ours(pipelines.install(), "work")) {
      warm.run(Pipelines.BUILT_IN, topSpeedJobs);
      for (int round = 0; round < run.size(3, 1); round++) {
        // Taken anew for each fresh worker, so that a slow spell of the machine cancels out.
        double top = warm.run(Pipelines.BUILT_IN, run.size(2_000, 1)).jobsPerSecond();
        try (RunningPipeline fresh = pipelines.ours(pipelines.install(), "work")) {
          var start = FreshStart.of(run, fresh, backlog);
          int done = start.jobsUntilWarm(top);
          topSpeeds.add(top);
          jobs.add((double) done);
          seconds.add(start.secondsUntil(done));
          System.out.printf("   Top speed %.0f a second; warm after %d jobs%n", top, done);
        }
      }
      warm.mails();
    }
    var needed = new Sample(jobs);
    report.figure(
        "Jobs until a fresh worker has 80% of its top speed",
        needed.withSpread(""), "" + TARGET, needed.median() <= TARGET);
    report.note(
        "Warm-up: top speed is %s, that of a worker that has done %,d built-in invoices. A fresh one was warm %s after its launch. %s A figure of %,d means not at all within the backlog."
            .formatted(
                new Sample(topSpeeds).withSpread(" a second"),
                topSpeedJobs,
                new Sample(seconds).withSpread(" s"),
                FreshStart.DEFINITION,
                backlog));
  }
}

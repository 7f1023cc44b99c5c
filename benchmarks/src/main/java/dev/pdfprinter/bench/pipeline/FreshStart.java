package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Run;

/** The first jobs of a worker that was launched with a backlog of built-in invoices waiting. */
record FreshStart(Inbox inbox, Process worker, long launched, int backlog, int step) {
  static final String DEFINITION =
      "A worker is warm at the first multiple of 100 jobs from which both the next 200 and the next"
          + " 1,000 run at 80% of its top speed.";

  static FreshStart of(Run run, RunningPipeline pipeline, int backlog) throws Exception {
    Inbox inbox = pipeline.enqueue(Pipelines.BUILT_IN, backlog);
    long launched = System.nanoTime();
    return new FreshStart(inbox, pipeline.worker(), launched, backlog, run.size(100, 2));
  }

  /**
   * Waits no longer than it takes to know. The long stretch keeps a lucky moment from counting, and
   * the short one keeps later speed from making up for a slow start. Gives the backlog for never.
   */
  int jobsUntilWarm(double topSpeed) throws InterruptedException {
    for (int done = 0; done + 10 * step < backlog; done += step) {
      inbox.await(done + 10 * step + 1, worker);
      if (Math.min(inbox.rate(done, 2 * step), inbox.rate(done, 10 * step)) >= 0.8 * topSpeed) {
        return done;
      }
    }
    inbox.await(backlog, worker);
    return backlog;
  }

  /** From the launch until so many mails had arrived. */
  double secondsUntil(int jobs) {
    return (inbox.arrival(Math.max(0, jobs - 1)) - launched) / 1e9;
  }
}

package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.lease.LeaseReaper;
import dev.pdfprinter.queue.pause.ParkedJobs;
import dev.pdfprinter.queue.timing.Durations;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Duration;
import java.util.Optional;

/** Mends what other processes left behind when they died. Every worker does it. */
final class CrashRecovery {
  private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
  private static final Duration REAP_EVERY = Duration.ofSeconds(3);
  private static final Duration TIDY_EVERY = Duration.ofSeconds(30);

  private final LeaseReaper reaper;
  private final Optional<LocalRecovery> local;
  private final ParkedJobs parkedJobs;
  private final Duration period;
  private final Runnable onJobsFreed;
  private Moment nextReaping = Moment.now();
  private Moment nextTidy = Moment.now();

  CrashRecovery(Database database, Lease lease, WorkerOptions options, Runnable onJobsFreed) {
    this.reaper = new LeaseReaper(database, lease, options.retries.maxAttempts());
    this.local =
        Optional.ofNullable(options.localFolder).map(it -> new LocalRecovery(database, reaper, it));
    this.parkedJobs = new ParkedJobs(database);
    this.period = Durations.min(REAP_EVERY, lease.length().dividedBy(2));
    this.onJobsFreed = onJobsFreed;
  }

  /** Returns the time until the next round. */
  Duration runOnce() {
    try {
      // First, or a job could be found in doubt while its reply is still in a dead worker's file.
      if (local.isPresent() && local.get().runOnce()) {
        onJobsFreed.run();
      }
    } finally { // No trouble with a file may keep leases from running out.
      if (nextReaping.hasCome()) {
        reap();
        nextReaping = Moment.in(period);
      }
    }
    return Durations.min(LOOK_EVERY, nextReaping.remaining());
  }

  private void reap() {
    int freed = reaper.runOnce();
    if (freed > 0) {
      onJobsFreed.run();
    }
    if (freed > 0 || nextTidy.hasCome()) {
      reaper.forgetLostWorkers();
      // A resume that was cut short, or a pause that someone deleted by hand.
      if (parkedJobs.releaseUnpaused() > 0) {
        onJobsFreed.run();
      }
      nextTidy = Moment.in(TIDY_EVERY);
    }
  }
}

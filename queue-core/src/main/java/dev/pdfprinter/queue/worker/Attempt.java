package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.claim.Claim;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** One claim, from its wait for a thread to its one ending, whichever thread brings that about. */
final class Attempt {
  /** Cutting off a mark that waits for its reply would turn a slow acceptance into doubt. */
  static final Duration PATIENCE_FOR_A_REPLY = Duration.ofMinutes(10);

  private static final Logger LOG = LoggerFactory.getLogger(Attempt.class);

  private final Claim claim;
  private final JobRunner runner;
  private final OutcomeRecorder recorder;
  private @Nullable Thread thread;
  private @Nullable Job job;
  private Moment startedAt;
  private @Nullable Moment endedAt;

  Attempt(Claim claim, JobRunner runner, OutcomeRecorder recorder) {
    this.claim = claim;
    this.startedAt = claim.claimedAt();
    this.runner = runner;
    this.recorder = recorder;
  }

  Claim claim() {
    return claim;
  }

  Moment claimedAt() {
    return claim.claimedAt();
  }

  void run(String threadName) {
    try {
      if (attach(Thread.currentThread())) {
        Lock turn = runner.turnOf(claim);
        turn.lockInterruptibly();
        try {
          runner.open(claim, threadName).filter(this::start).ifPresent(this::handle);
        } finally {
          turn.unlock();
        }
      }
    } catch (InterruptedException handedBack) {
      LOG.debug("Job {} was handed back while it waited for its turn.", claim.jobId());
    } finally {
      detach();
    }
  }

  private void handle(Job started) {
    MDC.put("job", Long.toString(started.id()));
    try {
      conclude(runner.run(started));
    } finally {
      MDC.remove("job");
    }
  }

  private synchronized boolean attach(Thread current) {
    thread = current;
    return endedAt == null;
  }

  private synchronized boolean start(Job started) {
    job = started;
    startedAt = Moment.now();
    return endedAt == null;
  }

  /** Under the lock, so that no interrupt meant for this job reaches the thread's next one. */
  private synchronized void detach() {
    thread = null;
    Thread.interrupted();
    handBack();
  }

  private synchronized void conclude(Outcome outcome) {
    if (endedAt == null && job != null) {
      job.effects().close();
      recorder.record(job, outcome);
      endedAt = Moment.now();
    }
  }

  private synchronized void handBack() {
    if (endedAt == null) {
      endedAt = Moment.now();
      recorder.handBack(claim);
    }
  }

  /** Returns the job to the queue, with its attempt, unless a handler has it. */
  synchronized void handBackIfUnstarted() {
    if (job == null) {
      handBack();
      interrupt();
    }
  }

  /** Grants no further mark, and abandons the job unless one waits for its reply. */
  synchronized void abandonUnlessMarked() {
    if (job == null || !job.effects().close()) {
      abandon();
    }
  }

  /** Returns the job to the queue, with its attempt, wherever it is. */
  synchronized void abandon() {
    conclude(new Outcome.Wait("The worker was stopped."));
    handBackIfUnstarted();
    interrupt();
  }

  synchronized void timeOutAfter(Duration limit) {
    if (job != null
        && endedAt == null
        && startedAt.isOlderThan(limit)
        && (job.effects().closeUnlessMarked()
            || startedAt.isOlderThan(limit.plus(PATIENCE_FOR_A_REPLY)))) {
      conclude(
          new Outcome.Fail(
              ErrorCode.TIMED_OUT,
              "The job ran for longer than queue.job-timeout. Look for an endless loop in its"
                  + " type or a server that hangs, or raise the setting; then retry the job."));
      interrupt();
    }
  }

  /** Whether its thread still runs this long after the job was taken from it. */
  synchronized boolean outlivesItsEndBy(Duration patience) {
    return thread != null && endedAt != null && endedAt.isOlderThan(patience);
  }

  synchronized boolean isUnstarted() {
    return job == null && endedAt == null;
  }

  synchronized boolean isUnderWay() {
    return endedAt == null;
  }

  private void interrupt() {
    if (thread != null) {
      thread.interrupt();
    }
  }
}

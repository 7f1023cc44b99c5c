package dev.pdfprinter.queue.progress;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.claim.ClaimToken;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.progress.SharedCommit.Result;
import dev.pdfprinter.queue.timing.Loop;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that writes a process's updates, and tries each until it is written. */
public final class ProgressWriter implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ProgressWriter.class);
  private static final Duration WHILE_LOCKED = Duration.ofMillis(100);
  private static final Duration AFTER_REFUSAL = Duration.ofSeconds(1);

  private final Database database;
  private final Optional<ReplyLog> replies;
  private final IntSupplier runningJobs;
  private final AtomicInteger waitingJobs = new AtomicInteger();
  private final Runnable onWorkLeft;
  private final PendingUpdates pending = new PendingUpdates();
  private final Loop loop = new Loop("status writer", this::runOnce);
  private Moment nextWarning = Moment.now();

  /**
   * Starts the thread.
   *
   * @param onWorkLeft called after a commit that made a job {@code NEW}
   */
  public ProgressWriter(
      Database database, Optional<ReplyLog> replies, IntSupplier runningJobs, Runnable onWorkLeft) {
    this.runningJobs = runningJobs;
    this.replies = replies;
    this.database = database;
    this.onWorkLeft = onWorkLeft;
    loop.start();
  }

  /** Returns at once. */
  public void submit(JobUpdate update) {
    if (pending.add(update)) {
      loop.nudge();
    }
  }

  /** Returns at once, and what the update says was accepted then outlasts this process. */
  public void submitReplies(JobUpdate update) {
    replies.ifPresent(log -> log.add(update));
    submit(update.promptly());
  }

  /**
   * Waits until an update is durable. A commit costs much the same for one job as for several, so
   * it is put off for a moment while most of the running jobs have other things to do.
   *
   * @return false if it was refused, or is still pending after the limit or an interrupt
   */
  public boolean commit(JobUpdate update, Duration limit) {
    var written = new CompletableFuture<Boolean>();
    update.waiters.add(written);
    boolean enough = 2 * waitingJobs.incrementAndGet() >= runningJobs.getAsInt();
    update.due = enough ? Moment.now() : Moment.in(JobUpdate.PROMPT);
    submit(update);
    try {
      return written.get(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return false;
    } catch (TimeoutException | ExecutionException unwrittenYet) {
      return false;
    }
  }

  /** How many jobs have updates that are not yet committed. */
  public int backlog() {
    return pending.size();
  }

  private Duration runOnce() {
    List<JobUpdate> updates = pending.takeDue();
    try {
      if (!updates.isEmpty()) {
        waitingJobs.set(0);
        writeTogether(updates);
      }
    } finally {
      pending.putBackUnfinished();
    }
    return pending.untilDue();
  }

  private void writeTogether(List<JobUpdate> updates) {
    try {
      write(updates);
    } catch (QueueException failure) {
      if (failure.kind() == QueueException.Kind.UNREACHABLE) {
        throw failure;
      }
      updates.forEach(this::writeAlone);
    }
  }

  /** One job's trouble must not fail the others. */
  private void writeAlone(JobUpdate update) {
    try {
      write(List.of(update));
    } catch (QueueException failure) {
      if (failure.kind() == QueueException.Kind.UNREACHABLE) {
        throw failure;
      }
      if (failure.kind() == QueueException.Kind.REFUSED_VALUE) {
        update.reduceToStorable(String.valueOf(failure.getMessage()));
      }
      if (nextWarning.hasCome()) {
        nextWarning = Moment.in(Duration.ofMinutes(1));
        LOG.warn("Job {} will be written again. {}", update.token.jobId(), failure.getMessage());
      }
      update.due = Moment.in(AFTER_REFUSAL);
    }
  }

  private void write(List<JobUpdate> updates) {
    Map<ClaimToken, Result> results = database.transaction(sql -> SharedCommit.write(sql, updates));
    for (JobUpdate update : updates) {
      Result result = results.get(update.token);
      if (result == Result.PUT_OFF) {
        update.due = Moment.in(WHILE_LOCKED);
      } else {
        pending.finished(update);
        update.waiters.forEach(waiter -> waiter.complete(result == Result.WRITTEN));
      }
    }
    if (updates.stream().anyMatch(JobUpdate::leavesWork)) {
      onWorkLeft.run();
    }
  }

  /** Stops the thread. What is still pending is lost, and its jobs run again. */
  @Override
  public void close() {
    loop.close();
  }
}

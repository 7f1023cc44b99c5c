package dev.pdfprinter.queue.timing;

import dev.pdfprinter.queue.QueueException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that repeats one step until it is closed. A step that fails is tried again with
 * back-off, and a run of failures is logged once.
 */
public final class Loop implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Loop.class);
  private static final Duration CLOSE_WAIT = Duration.ofSeconds(2);

  private final String name;
  private final Supplier<Duration> step;
  private final Thread thread;
  private final Semaphore nudges = new Semaphore(0);
  private final Backoff afterFailure = new Backoff(Duration.ofMillis(50), Duration.ofSeconds(1));
  private volatile boolean closed;
  private boolean failing;

  /**
   * Prepares the thread without starting it.
   *
   * @param step does one round, and returns how long to wait before the next
   */
  public Loop(String name, Supplier<Duration> step) {
    this.name = name;
    this.step = step;
    this.thread = new Thread(this::repeat, name);
    thread.setDaemon(true);
  }

  public void start() {
    thread.start();
  }

  /** Ends the current wait, or the next one if a step is under way. */
  public void nudge() {
    if (nudges.availablePermits() == 0) {
      nudges.release();
    }
  }

  private void repeat() {
    try {
      while (!closed) {
        if (nudges.tryAcquire(stepOnce().toNanos(), TimeUnit.NANOSECONDS)) {
          nudges.drainPermits();
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private Duration stepOnce() {
    try {
      Duration wait = step.get();
      if (failing) {
        LOG.info("The {} works again.", name);
      }
      failing = false;
      afterFailure.reset();
      return wait;
    } catch (RuntimeException | Error failure) {
      if (!failing && !closed) {
        log(failure);
      }
      failing = true;
      return afterFailure.next();
    }
  }

  private void log(Throwable failure) {
    if (failure instanceof QueueException) {
      LOG.warn("The {} waits and will try again. {}", name, failure.getMessage());
    } else {
      LOG.error("The {} failed and will try again.", name, failure);
    }
  }

  /** Lets no further step begin, without waiting for one that is under way. */
  public void stop() {
    closed = true;
    nudge();
  }

  /** Stops, and waits briefly for the current step: one that hangs must not hold up an exit. */
  @Override
  public void close() {
    stop();
    try {
      thread.join(CLOSE_WAIT.toMillis());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

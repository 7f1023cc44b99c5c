package dev.pdfprinter.queue.timing;

import java.time.Duration;

/** Waits that double up to a ceiling. Not for several threads at once. */
public final class Backoff {
  private final Duration first;
  private final Duration ceiling;
  private Duration next;

  public Backoff(Duration first, Duration ceiling) {
    this.first = first;
    this.ceiling = ceiling;
    this.next = first;
  }

  public Duration next() {
    Duration wait = Durations.min(next, ceiling);
    next = wait.multipliedBy(2);
    return wait;
  }

  public void reset() {
    next = first;
  }
}

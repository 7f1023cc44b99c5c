package dev.pdfprinter.queue.timing;

import java.time.Duration;

/** A point on this process's steady clock, which no change of the time of day moves. */
public record Moment(long nanos) {
  public static Moment now() {
    return new Moment(System.nanoTime());
  }

  public static Moment in(Duration wait) {
    return now().plus(wait);
  }

  public Moment plus(Duration wait) {
    return new Moment(nanos + wait.toNanos());
  }

  public boolean hasCome() {
    return System.nanoTime() - nanos >= 0;
  }

  public boolean isBefore(Moment other) {
    return nanos - other.nanos < 0;
  }

  /** Whether at least this much time has gone by since. */
  public boolean isOlderThan(Duration age) {
    return age().compareTo(age) >= 0;
  }

  public Duration age() {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  /** Zero once it has come. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }
}

package dev.pdfprinter.bench.measure;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;

/** A contender that did less than the work ends the benchmark. */
public final class Check {
  private Check() {}

  public static void that(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }

  public static void equal(long found, long wanted, String what) {
    that(found == wanted, "%s: %d, and should be %d".formatted(what, found, wanted));
  }

  /** Looks every 2 ms, so the condition should be cheap. */
  public static void eventually(String what, Callable<Boolean> condition) {
    await(what)
        .dontCatchUncaughtExceptions()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(2))
        .atMost(Duration.ofMinutes(3))
        .until(condition);
  }
}

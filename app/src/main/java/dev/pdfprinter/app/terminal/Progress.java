package dev.pdfprinter.app.terminal;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;

/** A bar with the rate and the time left. Quick work never shows it. Safe for several threads. */
public final class Progress implements AutoCloseable {
  static final String CLEAR_LINE = "\r\033[K";

  private static final int BAR_WIDTH = 20;
  private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();

  private final PrintWriter screen;
  private final String label;
  private final LongSupplier nanoClock;
  private final long started;
  private long drawn;
  private long done;
  private long total;

  Progress(PrintWriter screen, String label, long total, LongSupplier nanoClock) {
    this.screen = screen;
    this.label = label;
    this.total = total;
    this.nanoClock = nanoClock;
    started = nanoClock.getAsLong();
    drawn = started;
  }

  /** Counts further items as done. */
  public synchronized void advance(long items) {
    update(done + items, total);
  }

  /** Sets both counts, for work that grows meanwhile. */
  public synchronized void update(long nowDone, long nowTotal) {
    done = nowDone;
    total = Math.max(nowTotal, nowDone);
    long now = nanoClock.getAsLong();
    if (now - drawn >= REDRAW_NANOS && total > 0) {
      drawn = now;
      screen.print(CLEAR_LINE + line((now - started) / 1e9));
      screen.flush();
    }
  }

  /** Wipes the bar off the screen. */
  @Override
  public synchronized void close() {
    screen.print(CLEAR_LINE);
    screen.flush();
  }

  private String line(double seconds) {
    int filled = (int) (BAR_WIDTH * done / total);
    String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
    String counts = "%s [%s] %s/%s".formatted(label, bar, Text.count(done), Text.count(total));
    if (done == 0) {
      return counts;
    }
    double rate = done / seconds;
    var left = Duration.ofSeconds((long) Math.ceil((total - done) / rate));
    return String.format(Locale.ROOT, "%s  %,.1f/s  %s left", counts, rate, Text.duration(left));
  }
}

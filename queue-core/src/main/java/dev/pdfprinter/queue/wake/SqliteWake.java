package dev.pdfprinter.queue.wake;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.ReservedConnection;
import dev.pdfprinter.queue.timing.Loop;
import java.time.Duration;

/** Watches {@code data_version}, which any other connection's commit changes. It reads no page. */
final class SqliteWake implements Wake {
  private static final Duration PERIOD = Duration.ofMillis(10);

  private final ReservedConnection connection;
  private final Runnable onSignal;
  private final Loop watcher = new Loop("wake-up watcher", this::watch);
  private volatile boolean asleep;
  private long seen = -1;

  SqliteWake(Database database, Runnable onSignal) {
    this.connection = database.reserve(Duration.ofSeconds(10));
    this.onSignal = onSignal;
    watcher.start();
  }

  private Duration watch() {
    if (asleep) {
      long version =
          connection
              .run(sql -> sql.one("PRAGMA data_version", row -> row.number("data_version")))
              .orElseThrow();
      if (version != seen) {
        seen = version;
        onSignal.run();
      }
    }
    return PERIOD;
  }

  @Override
  public Duration ceiling() {
    return Duration.ofSeconds(5);
  }

  @Override
  public void asleep() {
    asleep = true;
  }

  @Override
  public void awake() {
    asleep = false;
  }

  @Override
  public void close() {
    watcher.close();
    connection.close();
  }
}

package dev.pdfprinter.it.faults;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Another program on the database: it repeats a step, and connects again after any failure. */
final class Client implements AutoCloseable {
  interface Step {
    /** Returns the time until the next one. */
    Duration run(Connection connection) throws SQLException;
  }

  private final CountDownLatch closing = new CountDownLatch(1);
  private final CompletableFuture<Void> running;

  Client(Table table, Step step) {
    running = Background.run(() -> repeat(table, step));
  }

  private void repeat(Table table, Step step) throws InterruptedException {
    Duration pause = Duration.ZERO;
    while (!closesWithin(pause)) {
      try (Connection connection = table.connect()) {
        do {
          pause = step.run(connection);
        } while (!closesWithin(pause));
      } catch (SQLException databaseIsAway) {
        pause = Duration.ofMillis(250);
      }
    }
  }

  private boolean closesWithin(Duration time) throws InterruptedException {
    return closing.await(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    closing.countDown();
    running.join();
  }
}

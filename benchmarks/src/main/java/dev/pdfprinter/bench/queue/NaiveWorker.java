package dev.pdfprinter.bench.queue;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** What people write first: select the next row, mail it, mark it, commit. */
final class NaiveWorker {
  private static final String NEXT =
      "SELECT id FROM job_queue WHERE status = 'NEW' ORDER BY id LIMIT 1 ";
  private static final String FINISH = "UPDATE job_queue SET status = 'FINISHED' WHERE id = ?";

  private final CompletableFuture<Void> ended;
  private volatile boolean stopped;

  /** Starts at once. {@code locking} ends its query. */
  NaiveWorker(JobQueue queue, String locking, SlowOutbox outbox) {
    ended =
        CompletableFuture.runAsync(
            () -> work(queue, locking, outbox), task -> new Thread(task).start());
  }

  private void work(JobQueue queue, String locking, SlowOutbox outbox) {
    try (Connection connection = queue.login().connect();
        PreparedStatement next = connection.prepareStatement(NEXT + locking);
        PreparedStatement finish = connection.prepareStatement(FINISH)) {
      connection.setAutoCommit(false);
      while (!stopped) {
        try (ResultSet row = next.executeQuery()) {
          if (row.next() && !stopped) {
            outbox.send(row.getLong(1));
            finish.setLong(1, row.getLong(1));
            finish.executeUpdate();
          }
        }
        connection.commit();
      }
    } catch (SQLException failure) {
      throw new IllegalStateException(failure);
    }
  }

  void stop() {
    stopped = true;
  }

  void awaitEnd() {
    ended.join();
  }
}

package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.Sandbox;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;

/** Re-runs every error, those in doubt included: mostly by plain SQL, at times by command. */
final class Operator implements AutoCloseable {
  private static final int ROUNDS_PER_COMMAND = 30;

  private final Sandbox sandbox;
  private final Client client;
  private int rounds;
  private int rerunBySql;
  private int commands;

  Operator(Table table, Sandbox sandbox) {
    this.sandbox = sandbox;
    this.client = new Client(table, this::rerun);
  }

  private Duration rerun(Connection connection) throws SQLException {
    // A fault may make the command fail, which is its right.
    if (++rounds % ROUNDS_PER_COMMAND == 3
        && sandbox.run("jobs", "retry", "--status", "ERROR", "--yes").status() == 0) {
      commands++;
    }
    try (Statement statement = connection.createStatement()) {
      int jobs =
          statement.executeUpdate("UPDATE job_queue SET status = 'NEW' WHERE status = 'ERROR'");
      rerunBySql += jobs;
      // Errors pile up, and must not crowd out the new jobs.
      return Duration.ofSeconds(2).plusMillis(100L * jobs);
    }
  }

  /** Call it after {@link #close}. */
  String summary() {
    return "%d jobs by UPDATE, and %d runs of jobs retry".formatted(rerunBySql, commands);
  }

  @Override
  public void close() {
    client.close();
  }
}

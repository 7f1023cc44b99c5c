package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.faults.Evidence.Row;
import dev.pdfprinter.testservers.DatabaseLogin;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The queue as any other program sees it: by plain SQL, and past the proxy. */
final class Table implements AutoCloseable {
  private static final String JOBS =
      """
      SELECT id, dedupe_key, status, error_code, error_message, document_url, document_sha256
        FROM job_queue
      """;
  private static final String CHILDREN =
      "SELECT id, content FROM job_queue WHERE parent_id IS NOT NULL";
  private static final String TRIES =
      """
      SELECT job_id, kind, detail FROM job_event
       WHERE kind IN ('FINISHED', 'FAILED', 'WILL_RETRY', 'WAITING', 'LEASE_LOST')
       ORDER BY id
      """;

  private final DatabaseLogin database;
  private Connection kept;

  Table(DatabaseLogin database) {
    this.database = database;
  }

  Connection connect() throws SQLException {
    Connection connection = database.connect();
    if (database.url().startsWith("jdbc:sqlite:")) {
      try (Statement statement = connection.createStatement()) {
        statement.execute("PRAGMA busy_timeout = 30000");
      }
    }
    return connection;
  }

  /** The jobs that need a worker. Throws while the database is away. */
  int backlog() throws SQLException {
    return count("job_backlog");
  }

  /** Takes a table's name, with or without a WHERE clause. */
  int count(String rows) throws SQLException {
    return Integer.parseInt(query("SELECT COUNT(*) FROM " + rows).get(0).get(0));
  }

  int update(String sql) throws SQLException {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      return statement.executeUpdate(sql);
    }
  }

  /** The {@code thread_name} of each running job. */
  List<String> busyThreads() throws SQLException {
    String sql =
        """
        SELECT thread_name FROM job_queue
         WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
        """;
    return query(sql).stream().map(row -> row.get(0)).toList();
  }

  /** The {@code thread_name} of those of these jobs that have one. */
  List<String> threadsOf(Collection<String> keys) throws SQLException {
    String sql =
        "SELECT thread_name FROM job_queue WHERE dedupe_key IN ('%1$s') OR reference IN ('%1$s')";
    return query(sql.formatted(String.join("', '", keys))).stream().map(row -> row.get(0)).toList();
  }

  List<Row> rows() throws SQLException {
    Map<String, List<String>> endings = new HashMap<>();
    for (List<String> event : query(TRIES)) {
      String ending =
          switch (event.get(1)) {
            case "FINISHED" -> "FINISHED";
            case "FAILED" -> event.get(2).split("[ :]", 2)[0];
            // No fault may cost a job an attempt by way of the queue's own statements.
            default -> event.get(2).startsWith("INTERNAL_ERROR") ? "INTERNAL_ERROR" : "NEW";
          };
      endings.computeIfAbsent(event.get(0), id -> new ArrayList<>()).add(ending);
    }
    Map<String, String> keysOfChildren = new HashMap<>();
    query(CHILDREN).forEach(child -> keysOfChildren.put(child.get(0), Order.keyIn(child.get(1))));
    List<Row> rows = new ArrayList<>();
    for (List<String> job : query(JOBS)) {
      List<String> tries = endings.getOrDefault(job.get(0), List.of());
      String key = keysOfChildren.getOrDefault(job.get(0), job.get(1));
      rows.add(new Row(key, job.get(2), job.get(3), job.get(4), job.get(5), job.get(6), tries));
    }
    return rows;
  }

  /** Every column as text, with NULL as empty. */
  synchronized List<List<String>> query(String sql) throws SQLException {
    if (kept == null || !kept.isValid(30)) {
      close();
      kept = connect();
    }
    try (Statement statement = kept.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<List<String>> rows = new ArrayList<>();
      int columns = result.getMetaData().getColumnCount();
      while (result.next()) {
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= columns; column++) {
          row.add(Objects.requireNonNullElse(result.getString(column), ""));
        }
        rows.add(row);
      }
      return rows;
    }
  }

  @Override
  public synchronized void close() throws SQLException {
    if (kept != null) {
      kept.close();
    }
  }
}

package dev.pdfprinter.bench.queue;

import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.DatabaseSettings;
import dev.pdfprinter.queue.schema.Schema;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A database of its own on the benchmark's server, with one connection for looking on. */
public final class JobQueue implements AutoCloseable {
  private final DatabaseLogin login;
  private final Connection connection;

  private JobQueue(DatabaseServer server) throws SQLException {
    this.login = server.newDatabase();
    this.connection = login.connect();
  }

  /** With PDF Printer's tables. */
  public static JobQueue migrated(DatabaseServer server) throws SQLException {
    var queue = new JobQueue(server);
    try (Database database = queue.open()) {
      new Schema(database).migrate();
    }
    return queue;
  }

  /** With a peer's tables. */
  public static JobQueue of(DatabaseServer server, String... definitions) throws SQLException {
    var queue = new JobQueue(server);
    queue.login.execute(definitions);
    return queue;
  }

  public DatabaseLogin login() {
    return login;
  }

  public Connection connection() {
    return connection;
  }

  /** A pool as one PDF Printer process has it. */
  public Database open() {
    return Database.open(DatabaseSettings.of(login.url(), login.user(), login.password()));
  }

  /** A pool for a peer. */
  HikariDataSource pool(int size) {
    var pool = new HikariDataSource();
    pool.setJdbcUrl(login.url());
    pool.setUsername(login.user());
    pool.setPassword(login.password());
    pool.setMaximumPoolSize(size);
    return pool;
  }

  public void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  public long number(String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      rows.next();
      return rows.getLong(1);
    }
  }

  public long finished() throws SQLException {
    return number("SELECT count(*) FROM job_queue WHERE status = 'FINISHED'");
  }

  void addJobs(int count) throws SQLException {
    execute("INSERT INTO job_queue (content) SELECT '<a/>' FROM generate_series(1, " + count + ")");
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}

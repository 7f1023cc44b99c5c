package dev.pdfprinter.queue.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.QueueException.Kind;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import javax.sql.DataSource;

/**
 * A pool of connections to the queue's database. Callbacks own a connection for as long as they
 * run, and every failure is a {@link QueueException}.
 */
public sealed class Database implements AutoCloseable permits DryRun {
  /** Something to do on a connection. In a transaction it may be run again after a deadlock. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  private static final int DEADLOCK_TRIES = 5;
  private static final Duration REPORT_TIMEOUT = Duration.ofMinutes(10);

  private final DatabaseSettings settings;
  private final Dialect dialect;
  private final DataSource driver;
  private final SessionDataSource sessions;
  private final HikariDataSource pool;

  /** SQLite's waiters sleep and retry in no order; this lines up at least our own threads. */
  private final Lock oneWriter = new ReentrantLock(true);

  private Database(DatabaseSettings settings, DataSource driver) {
    this.settings = settings;
    this.dialect = Dialect.ofUrl(settings.url());
    this.driver = driver;
    this.sessions = new SessionDataSource(settings, dialect, driver);
    var config = new HikariConfig();
    config.setPoolName("queue");
    config.setDataSource(sessions);
    config.setMaximumPoolSize(settings.poolSize());
    config.setMinimumIdle(1);
    config.setIdleTimeout(Duration.ofMinutes(1).toMillis());
    config.setConnectionTimeout(Duration.ofSeconds(10).toMillis());
    config.setValidationTimeout(Duration.ofSeconds(2).toMillis());
    try {
      this.pool = new HikariDataSource(config);
    } catch (HikariPool.PoolInitializationException failure) {
      if (failure.getCause() instanceof SQLException cause) {
        throw explain(cause);
      }
      throw failure;
    }
  }

  /** Shares the other's pool. */
  Database(Database other) {
    this.settings = other.settings;
    this.dialect = other.dialect;
    this.driver = other.driver;
    this.sessions = other.sessions;
    this.pool = other.pool;
  }

  /**
   * Connects at once, so that a wrong address or password shows here.
   *
   * @throws IllegalArgumentException if the URL names a database that the queue does not run on
   */
  public static Database open(DatabaseSettings settings) {
    return new Database(settings, settings.dataSource());
  }

  /** The same, with connections from the caller, who decides when and how to log in. */
  public static Database open(DatabaseSettings settings, DataSource connections) {
    return new Database(settings, connections);
  }

  public DatabaseSettings settings() {
    return settings;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Connections with no pool, no time limit and none of the queue's session settings. */
  public DataSource plainConnections() {
    return driver;
  }

  /** Runs short queries outside any transaction. */
  public <T> T read(Work<T> work) {
    try (Connection connection = borrow()) {
      return work.run(new Sql(connection, dialect));
    } catch (SQLException failure) {
      throw explain(failure);
    }
  }

  /** Runs a short READ COMMITTED transaction, and commits it unless the work throws. */
  public <T> T transaction(Work<T> work) {
    return read(sql -> inTransaction(sql, work));
  }

  /** Runs an operator's queries, which may scan the table and take their time. It never writes. */
  public <T> T report(Work<T> work) {
    if (dialect.hasOneWriter()) {
      return read(work); // A transaction would shut out the writers.
    }
    return transaction(
        sql -> {
          SessionDataSource.giveUpAfter(sql.connection(), REPORT_TIMEOUT);
          dialect.beginReport(sql);
          return work.run(sql);
        });
  }

  /**
   * Goes between the transactions of long work. SQLite's lock is unfair: back to back, they would
   * shut out workers and producers.
   */
  public void giveWay(long nanosHeld) {
    if (dialect.hasOneWriter()) {
      LockSupport.parkNanos(Math.min(nanosHeld, Duration.ofMillis(100).toNanos()));
    }
  }

  /** A connection outside the pool, for what must go on when the pool is exhausted. */
  public ReservedConnection reserve(Duration timeout) {
    return new ReservedConnection(this, sessions, timeout);
  }

  /** Opens a session outside the pool, which the caller closes. */
  Connection newSession() throws SQLException {
    return sessions.getConnection();
  }

  <T> T inTransaction(Sql sql, Work<T> work) throws SQLException {
    if (!dialect.hasOneWriter()) {
      return retryingDeadlocks(sql, work);
    }
    oneWriter.lock();
    try {
      return commitOrRollBack(sql, work);
    } finally {
      oneWriter.unlock();
    }
  }

  private <T> T retryingDeadlocks(Sql sql, Work<T> work) throws SQLException {
    for (int tries = 1; ; tries++) {
      try {
        return commitOrRollBack(sql, work);
      } catch (SQLException failure) {
        boolean deadlocked = dialect.deadlocked(failure) || dialect.deadlocked(rootOf(failure));
        if (tries == DEADLOCK_TRIES || !deadlocked) {
          throw failure;
        }
      }
    }
  }

  private <T> T commitOrRollBack(Sql sql, Work<T> work) throws SQLException {
    dialect.begin(sql.connection());
    try {
      T result = work.run(sql);
      dialect.commit(sql.connection());
      return result;
    } catch (Throwable failure) {
      try {
        dialect.rollback(sql.connection());
      } catch (SQLException alsoFailed) {
        failure.addSuppressed(alsoFailed);
      }
      throw failure;
    }
  }

  private Connection borrow() throws SQLException {
    try {
      return pool.getConnection();
    } catch (SQLTransientConnectionException timeout) {
      // Caught here alone, because MariaDB's driver throws this class for many a plain error.
      if (timeout.getCause() instanceof SQLException why) {
        throw unreachable(why);
      }
      if (pool.getHikariPoolMXBean().getActiveConnections() < settings.poolSize()) {
        throw unreachable(timeout);
      }
      throw new QueueException(
          Kind.UNREACHABLE,
          "All %s of this process's connections to the queue's database are in use. Look for slow statements, or raise db.pool-size."
              .formatted(settings.poolSize()),
          timeout);
    }
  }

  QueueException explain(SQLException failure) {
    SQLException root = rootOf(failure);
    if (dialect.unreachable(root)
        || dialect.unreachable(failure)
        || failure instanceof SQLRecoverableException
        || failure instanceof SQLInvalidAuthorizationSpecException) {
      return unreachable(root);
    }
    Kind kind = dialect.refusedValue(root) ? Kind.REFUSED_VALUE : Kind.OTHER;
    return new QueueException(kind, "The queue's database says: " + firstLine(root), failure);
  }

  /** A failed batch wraps the error that says why, and MariaDB's driver wraps it twice. */
  private static SQLException rootOf(SQLException failure) {
    return failure.getCause() instanceof SQLException cause ? rootOf(cause) : failure;
  }

  private static QueueException unreachable(SQLException cause) {
    return new QueueException(
        Kind.UNREACHABLE, "The queue's database cannot be reached: " + firstLine(cause), cause);
  }

  static String firstLine(SQLException failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }

  @Override
  public void close() {
    pool.close();
  }
}

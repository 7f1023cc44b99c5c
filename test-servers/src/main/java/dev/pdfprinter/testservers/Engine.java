package dev.pdfprinter.testservers;

import java.util.EnumMap;
import java.util.Map;

/**
 * The databases that the product supports. Asking for one that cannot be had skips the test.
 * Sessions are not in UTC, so that SQL which relies on it fails.
 */
public enum Engine {
  /** Files in a temporary folder. Stopping it skips the test. */
  SQLITE,
  /** Its driver takes the session's time zone from the JVM, which the build sets. */
  POSTGRESQL,
  /** MariaDB, with its own driver. */
  MARIADB,
  /** MySQL, with MariaDB's driver. */
  MYSQL,
  /** Given by PDF_PRINTER_TEST_ORACLE_URL, _USER and _PASSWORD. Stopping it skips the test. */
  ORACLE,
  /** Given by PDF_PRINTER_TEST_SQLSERVER_URL, _USER and _PASSWORD. Stopping it skips the test. */
  SQL_SERVER;

  private static final Map<Engine, DatabaseServer> SHARED = new EnumMap<>(Engine.class);

  /**
   * The JVM's one server of this kind, started on first use and with fsync off. Leave it running.
   */
  public DatabaseServer shared() {
    synchronized (SHARED) {
      return SHARED.computeIfAbsent(this, engine -> engine.start(false));
    }
  }

  /** Starts a server with durable commits, which the caller may stop and crash, and closes. */
  public DatabaseServer startPrivate() {
    return start(true);
  }

  private DatabaseServer start(boolean durable) {
    return switch (this) {
      case SQLITE -> new SqliteFolder();
      case POSTGRESQL -> new PostgresServer(durable);
      case MARIADB -> MySqlServer.mariaDb(durable);
      case MYSQL -> MySqlServer.mySql(durable);
      case ORACLE -> new SuppliedOracle();
      case SQL_SERVER -> new SuppliedSqlServer();
    };
  }
}

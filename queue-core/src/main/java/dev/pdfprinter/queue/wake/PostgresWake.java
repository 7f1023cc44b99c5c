package dev.pdfprinter.queue.wake;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.ReservedConnection;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.timing.Loop;
import java.sql.SQLException;
import java.time.Duration;
import org.postgresql.PGConnection;

/** LISTEN, on a connection of its own, beside the {@link SleepLock} that makes producers NOTIFY. */
final class PostgresWake implements Wake {
  private static final Duration PING_EVERY = Duration.ofSeconds(15);

  private final ReservedConnection connection;
  private final Runnable onSignal;
  private final SleepLock sleepLock;
  private final Loop listener = new Loop("wake-up listener", this::listen);
  private boolean subscribed;

  PostgresWake(Database database, Runnable onSignal) {
    this.connection = database.reserve(Duration.ofSeconds(10));
    this.onSignal = onSignal;
    this.sleepLock = new SleepLock(database, onSignal);
    listener.start();
  }

  static void signal(Database database) {
    database.read(sql -> sql.update("NOTIFY job_wake"));
  }

  private Duration listen() {
    boolean wasSubscribed = subscribed;
    subscribed = false;
    // A new subscription counts as news: an insert may have come before it.
    boolean news = connection.run(wasSubscribed ? PostgresWake::await : PostgresWake::subscribe);
    subscribed = true;
    if (news) {
      onSignal.run();
    }
    return Duration.ZERO;
  }

  private static boolean subscribe(Sql sql) throws SQLException {
    sql.update("LISTEN job_wake");
    return true;
  }

  private static boolean await(Sql sql) throws SQLException {
    PGConnection driver = sql.connection().unwrap(PGConnection.class);
    if (driver.getNotifications((int) PING_EVERY.toMillis()).length > 0) {
      return true;
    }
    subscribe(sql); // A half-open connection is silent too, and only a statement shows it.
    return false;
  }

  @Override
  public Duration ceiling() {
    return Duration.ofSeconds(5);
  }

  @Override
  public void asleep() {
    sleepLock.want(true);
  }

  @Override
  public void awake() {
    sleepLock.want(false);
  }

  @Override
  public void close() {
    listener.stop();
    connection.close();
    listener.close();
    sleepLock.close();
  }
}

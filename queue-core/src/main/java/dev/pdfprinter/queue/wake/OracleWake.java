package dev.pdfprinter.queue.wake;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.ReservedConnection;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.timing.Loop;
import java.sql.CallableStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** DBMS_ALERT through {@code job_wake_pkg}, for as long as that optional package is there. */
final class OracleWake implements Wake {
  private static final Logger LOG = LoggerFactory.getLogger(OracleWake.class);

  /** What calling a package that is missing, invalid or not granted raises. */
  private static final int DOES_NOT_COMPILE = 6550;

  private static final Duration TRY_AGAIN = Duration.ofMinutes(1);
  private static final int WAIT_SECONDS = 2;

  /** The package forgets a sleeper after 15 minutes. */
  private static final Duration RENEW_EVERY = Duration.ofMinutes(5);

  private final String name = UUID.randomUUID().toString();
  private final Database database;
  private final ReservedConnection connection;
  private final Runnable onSignal;
  private final Loop listener = new Loop("wake-up listener", this::listen);
  private volatile boolean asleep;
  private volatile boolean installed = true;
  private volatile boolean subscribed;
  private long subscribedAt;

  OracleWake(Database database, Runnable onSignal) {
    this.database = database;
    this.connection = database.reserve(Duration.ofSeconds(30));
    this.onSignal = onSignal;
    listener.start();
  }

  private Duration listen() {
    if (!asleep && !subscribed) {
      return TRY_AGAIN;
    }
    try {
      connection.run(this::advanceIfInstalled);
    } catch (RuntimeException failure) {
      subscribed = false; // The registration ended with the session.
      throw failure;
    }
    if (!installed) {
      connection.disconnect();
    }
    return installed ? Duration.ZERO : TRY_AGAIN;
  }

  private boolean advanceIfInstalled(Sql sql) throws SQLException {
    try {
      advance(sql);
      installed = true;
    } catch (SQLException failure) {
      if (failure.getErrorCode() != DOES_NOT_COMPILE) {
        throw failure;
      }
      installed = false;
      subscribed = false;
    }
    return installed;
  }

  // Each change of the flag empties a cache on every instance. It is lowered only after a wait, so
  // a worker that dozes between single jobs leaves it up.
  private void advance(Sql sql) throws SQLException {
    if (!subscribed || System.nanoTime() - subscribedAt > RENEW_EVERY.toNanos()) {
      sql.update("BEGIN job_wake_pkg.fall_asleep(?); END;", name);
      subscribed = true;
      subscribedAt = System.nanoTime();
      onSignal.run(); // An insert may have come before the flag.
    }
    boolean wasAsleep = asleep;
    if (awaitSignal(sql)) {
      onSignal.run();
    }
    if (!wasAsleep && !asleep) {
      getUp(sql);
    }
  }

  private static boolean awaitSignal(Sql sql) throws SQLException {
    try (CallableStatement call =
        sql.connection().prepareCall("{? = call job_wake_pkg.await_jobs(?)}")) {
      call.registerOutParameter(1, Types.INTEGER);
      call.setInt(2, WAIT_SECONDS);
      call.execute();
      return call.getInt(1) == 1;
    }
  }

  private int getUp(Sql sql) throws SQLException {
    subscribed = false;
    return sql.update("BEGIN job_wake_pkg.get_up(?); END;", name);
  }

  @Override
  public Duration ceiling() {
    return subscribed ? Duration.ofSeconds(5) : Wake.none().ceiling();
  }

  @Override
  public void asleep() {
    asleep = true;
    if (installed && !subscribed) {
      listener.nudge();
    }
  }

  @Override
  public void awake() {
    asleep = false;
  }

  @Override
  public void close() {
    boolean flagged = subscribed;
    listener.stop();
    connection.close();
    listener.close();
    if (flagged) {
      try {
        database.read(this::getUp);
      } catch (QueueException failure) {
        LOG.debug("The sleeper's flag stays up until another worker clears it.", failure);
      }
    }
  }
}

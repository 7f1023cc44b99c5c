package dev.pdfprinter.queue.wake;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.ReservedConnection;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.timing.Loop;
import java.sql.SQLException;
import java.time.Duration;

/**
 * The advisory lock that PostgreSQL's trigger tests: producers notify only while a sleeping worker
 * holds it. Taking it waits for the inserts in flight, so the look that follows misses none.
 */
final class SleepLock implements AutoCloseable {
  private static final String LOCK_TIMED_OUT = "55P03";
  private static final Duration CHECK_EVERY = Duration.ofSeconds(15);

  // One sleeper serves all. Were the others to queue for the lock, their open statements would
  // hold back vacuum all night.
  private static final String VOLUNTEER =
      "SELECT pg_try_advisory_lock(7002, 'job_queue'::regclass::oid::integer)::integer AS chosen";
  private static final String TAKE =
      """
      SELECT set_config('lock_timeout', '5s', true),
             pg_advisory_lock(7001, 'job_queue'::regclass::oid::integer)
      """;
  // The signal makes another sleeper take over.
  private static final String RELEASE =
      "SELECT pg_advisory_unlock_all(), pg_notify('job_wake', '')";

  private enum State {
    FREE,
    CHOSEN,
    HELD
  }

  private final ReservedConnection connection;
  private final Runnable onTaken;
  private final Loop keeper = new Loop("wake-up lock", this::keep);
  private volatile boolean wanted;
  private volatile State state = State.FREE;

  SleepLock(Database database, Runnable onTaken) {
    this.connection = database.reserve(Duration.ofSeconds(10));
    this.onTaken = onTaken;
    keeper.start();
  }

  void want(boolean held) {
    boolean changed = wanted != held;
    wanted = held;
    if (changed || (held && state == State.FREE)) {
      keeper.nudge();
    }
  }

  private Duration keep() {
    State before = state;
    if (before == State.FREE && !wanted) {
      return CHECK_EVERY;
    }
    try {
      state = connection.run(sql -> advance(sql, before));
    } catch (RuntimeException failure) {
      state = State.FREE; // The locks ended with the session.
      throw failure;
    }
    if (state == State.HELD && before != State.HELD) {
      onTaken.run();
    }
    return state == State.CHOSEN ? Duration.ZERO : CHECK_EVERY;
  }

  private State advance(Sql sql, State from) throws SQLException {
    if (!wanted) {
      sql.list(RELEASE, row -> true);
      return State.FREE;
    }
    if (from == State.CHOSEN) {
      return take(sql);
    }
    // For the holder this is a ping, which finds a session that has ended.
    boolean chosen = sql.one(VOLUNTEER, row -> row.integer("chosen") == 1).orElseThrow();
    if (!chosen) {
      return State.FREE;
    }
    return from == State.HELD ? State.HELD : State.CHOSEN;
  }

  private static State take(Sql sql) throws SQLException {
    try {
      sql.list(TAKE, row -> true);
      return State.HELD;
    } catch (SQLException failure) {
      if (LOCK_TIMED_OUT.equals(failure.getSQLState())) {
        return State.CHOSEN; // A producer's long transaction. The others notify while we wait.
      }
      throw failure;
    }
  }

  @Override
  public void close() {
    keeper.stop();
    connection.close();
    keeper.close();
  }
}

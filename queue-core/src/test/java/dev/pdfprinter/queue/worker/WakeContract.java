package dev.pdfprinter.queue.worker;

import static dev.pdfprinter.queue.JobStatus.FINISHED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pdfprinter.queue.wake.Wake;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.PgBouncer;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Signals come when a worker sleeps, and nothing depends on them. */
public abstract class WakeContract extends WorkerContract {
  private static final String SLEEP_LOCK =
      """
      pg_locks WHERE locktype = 'advisory' AND classid = 7001 AND mode = 'ExclusiveLock'
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
      """;

  private final AtomicInteger signals = new AtomicInteger();

  private void onPostgres() {
    assumeTrue(engine == Engine.POSTGRESQL);
  }

  private void awaitSleepLocks(int held) {
    await(held + " hold the sleep lock").until(() -> count(SLEEP_LOCK + " AND granted") == held);
  }

  private void awaitSignalAfter(Runnable action) {
    int before = signals.get();
    action.run();
    await("a signal has come").until(() -> signals.get() > before);
  }

  @Test
  void idleWorkerFindsAJobWithOrWithoutSignals() {
    for (boolean wake : List.of(true, false)) {
      Running running = start(options("w").wake(wake), job -> DONE);
      awaitStatus(insert("<first/>"), FINISHED);
      awaitStatus(insert("<second/>"), FINISHED);
      running.close();
    }
    assertThat(closing(Wake.listen(database, () -> {})).ceiling())
        .isLessThanOrEqualTo(Duration.ofSeconds(5));
  }

  @Test
  void insertSignalsASleeper() {
    assumeTrue(engine == Engine.POSTGRESQL || engine == Engine.SQLITE);
    closing(Wake.listen(database, signals::incrementAndGet)).asleep();
    // Subscribing counts as a signal, and on PostgreSQL so does taking the lock.
    await("it sleeps").until(() -> signals.get() >= (engine == Engine.POSTGRESQL ? 2 : 1));

    awaitSignalAfter(() -> insert("<a/>"));
  }

  @Test
  void producersNotifyOnlyWhileAWorkerSleeps() throws SQLException {
    onPostgres();
    Connection listener = closing(login.connect());
    execute(listener, "LISTEN job_wake; LISTEN done");
    Wake wake = closing(Wake.listen(database, () -> {}));

    insert("<a/>");
    assertThat(channelsHeardBy(listener)).containsExactly("done");

    wake.asleep();
    awaitSleepLocks(1);
    insert("<a/>");
    assertThat(channelsHeardBy(listener)).containsExactly("job_wake", "done");
    execute(closing(login.connect()), "INSERT INTO job_queue (content) VALUES ('<a/>')");
    assertThat(channelsHeardBy(listener)).as("in auto-commit").containsExactly("job_wake", "done");

    wake.awake();
    awaitSleepLocks(0);
  }

  /** Notifications keep their order, so a last one of our own shows that none is missing. */
  private static List<String> channelsHeardBy(Connection listener) throws SQLException {
    execute(listener, "NOTIFY done");
    return Arrays.stream(listener.unwrap(PGConnection.class).getNotifications())
        .map(PGNotification::getName)
        .toList();
  }

  @Test
  void insertThatRacesAWorkerFallingAsleepIsSignalled() throws SQLException {
    onPostgres();
    Connection producer = foreignTransaction();
    execute(producer, "INSERT INTO job_queue (content) VALUES ('<a/>')");
    closing(Wake.listen(database, signals::incrementAndGet)).asleep();
    await("it waits for the insert in flight")
        .until(() -> signals.get() == 1 && count(SLEEP_LOCK + " AND NOT granted") == 1);

    producer.commit();

    await("a signal has come").until(() -> signals.get() > 1);
  }

  @Test
  void anotherSleeperTakesOverWhenTheFirstGetsWork() {
    onPostgres();
    Barrier busy = barrier();
    start(options("first").threads(1), busy::hold);
    awaitSleepLocks(1);
    Running second = start(options("second").threads(1), busy::hold);
    await("the second is ready").until(second.worker()::isReady);

    insert("<a/>");
    busy.awaitJobs(1);
    awaitSleepLocks(1);
    insert("<a/>");
    busy.awaitJobs(2);

    awaitSleepLocks(0);
  }

  @Test
  void listenerComesBackAfterItsConnectionIsCut() {
    onPostgres();
    FaultProxy proxy = closing(FaultProxy.to(engine.shared().port()));
    closing(Wake.listen(open(login.through(proxy)), signals::incrementAndGet));
    await("it has subscribed").until(() -> signals.get() == 1);

    awaitSignalAfter(proxy::cutAll);

    awaitSignalAfter(() -> Wake.signal(database));
  }

  @Test
  void jobRunsWithTheTriggerDropped() {
    onPostgres();
    useOwnDatabase();
    update("DROP TRIGGER job_wake ON job_queue");
    start(options("w"), job -> DONE);
    awaitSleepLocks(1);

    awaitStatus(insert("<a/>"), FINISHED);
  }

  @Test
  void sqlCallersHearOfAJobsEnd() throws SQLException {
    onPostgres();
    Connection listener = closing(login.connect());
    execute(listener, "LISTEN job_ended");
    long id = insert("<a/>");

    drain(job -> DONE);

    assertThat(listener.unwrap(PGConnection.class).getNotifications(60_000))
        .extracting(PGNotification::getParameter)
        .containsExactly(Long.toString(id));
  }

  @Test
  void jobsRunThroughAPoolerThatKeepsNoSession() {
    onPostgres();
    useOwnDatabase();
    PgBouncer pooler = closing(new PgBouncer(login));
    start(open(pooler.database()), options("w"), this::mail);
    awaitSleepLocks(1);

    awaitStatus(insert("<a/>"), FINISHED);
    insertMany(50, null);

    awaitFinished(51);
    assertThat(dots).hasSize(51).doesNotHaveDuplicates();
  }
}

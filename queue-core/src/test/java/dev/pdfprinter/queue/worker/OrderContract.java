package dev.pdfprinter.queue.worker;

import static dev.pdfprinter.queue.JobStatus.FINISHED;
import static dev.pdfprinter.queue.JobStatus.NEW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Which job is claimed next, and by whom. */
public abstract class OrderContract extends WorkerContract {
  private final Queue<Long> ran = new ConcurrentLinkedQueue<>();

  private Outcome record(Job job) {
    ran.add(job.id());
    return DONE;
  }

  private Instant clock() {
    return database.read(Sql::now);
  }

  @Test
  void higherPriorityGoesFirstThenTheOldestDue() {
    long low = insert("<a/>", "priority", -1);
    long young = insert("<a/>");
    long old = insert("<a/>", "run_at", clock().minusSeconds(3600));
    long high = insert("<a/>", "priority", 5);
    long later = insert("<a/>", "priority", 9, "run_at", clock().plusSeconds(3600));

    drain(options("w").threads(1), this::record);

    assertThat(ran).containsExactly(high, old, young, low);
    assertThat(status(later)).isEqualTo(NEW);
  }

  @Test
  void manyPrioritiesScheduledForLaterHideNoDueJob() {
    for (int priority = 1; priority <= 20; priority++) {
      insert("<a/>", "priority", priority, "run_at", clock().plusSeconds(3600));
    }
    long due = insert("<a/>", "priority", Integer.MIN_VALUE);

    drain(this::record);

    assertThat(ran).containsExactly(due);
  }

  @Test
  void urgentJobOvertakesABacklogOf100000() {
    useOwnDatabase();
    insertMany(100_000, null);
    Barrier first = barrier();
    Barrier second = barrier();
    start(options("w").threads(1), job -> (first.arrived().isEmpty() ? first : second).hold(job));
    first.awaitJobs(1);

    long urgent = insert("<urgent/>", "priority", 1);
    await("the first job has been slow")
        .until(() -> count("job_event WHERE kind = 'WORKER_BUSY'") == 1);
    first.open();

    second.awaitJobs(1);
    assertThat(second.arrived()).containsExactly(urgent);
  }

  @Test
  void workersShareTheJobsAndRunEachOnce() {
    insertMany(1_500, null);
    Barrier bothHaveOne = barrier();
    JobHandler handler =
        job -> {
          bothHaveOne.hold(job);
          return record(job);
        };
    start(open(login), options("one"), handler);
    start(open(login), options("two"), handler);
    bothHaveOne.awaitJobs(4);

    bothHaveOne.open();
    awaitFinished(1_500);

    assertThat(ran).hasSize(1_500).doesNotHaveDuplicates();
    assertThat(values("SELECT DISTINCT thread_name AS v FROM job_queue"))
        .containsExactlyInAnyOrder("one-1", "one-2", "two-1", "two-2");
  }

  @Test
  void rowThatCommitsLateRunsAndOneThatRollsBackDoesNot() throws SQLException {
    assumeTrue(engine != Engine.SQLITE, "An open INSERT shuts out every other writer.");
    Connection late = foreignTransaction();
    Connection undone = foreignTransaction();
    execute(late, "INSERT INTO job_queue (content) VALUES ('<late/>')");
    execute(undone, "INSERT INTO job_queue (content) VALUES ('<undone/>')");
    Queue<String> contents = new ConcurrentLinkedQueue<>();
    start(
        options("w"),
        job -> {
          contents.add(job.content());
          return DONE;
        });
    awaitStatus(insert("<early/>"), FINISHED);

    undone.rollback();
    late.commit();

    awaitFinished(2);
    assertThat(contents).containsExactly("<early/>", "<late/>");
  }

  @Test
  void lockedRowDelaysNoOtherWhateverItsPriority() throws SQLException {
    assumeTrue(engine != Engine.SQLITE, "SQLite has no row locks.");
    long locked = insert("<a/>", "priority", 1);
    List<Long> free = List.of(insert("<a/>", "priority", 1), insert("<a/>"));
    Connection other = foreignTransaction();
    execute(other, "UPDATE job_queue SET batch = 'x' WHERE id = " + locked);

    start(options("w"), this::record);
    free.forEach(id -> awaitStatus(id, FINISHED));
    assertThat(ran).doesNotContain(locked);

    other.commit();
    awaitStatus(locked, FINISHED);
  }

  @Test
  void busyProcessHandsBackWhatItClaimedAhead() {
    insertMany(300, null);
    Barrier slow = barrier();
    var handled = new AtomicInteger();
    start(options("busy"), job -> handled.incrementAndGet() <= 50 ? DONE : slow.hold(job));
    slow.awaitJobs(2);

    start(options("idle"), this::record);

    awaitFinished(298);
    assertThat(count("job_queue WHERE attempts <> 1")).isZero();
  }

  @Test
  void scheduledJobRunsWhenItsTimeComesAndNotBefore() {
    start(options("w"), this::record);

    long id = insert("<a/>", "run_at", clock().plus(Duration.ofMillis(700)));

    awaitStatus(id, FINISHED);
    assertThat(count("job_queue WHERE finished_at >= run_at")).isOne();
  }

  @Test
  void oddTimeIsRefusedOrRunsButHidesNoOtherJob() {
    assumeTrue(engine == Engine.SQLITE || engine == Engine.MARIADB || engine == Engine.MYSQL);
    for (String time :
        List.of("0000-00-00", "2020-02-30", "2020-12-31 24:00:00", "2020-01-01T10:00:00+02:00")) {
      for (String column : List.of("run_at", "created_at")) {
        String lenient = engine == Engine.SQLITE ? "SELECT 1" : "SET sql_mode = ''";
        String insert =
            "INSERT INTO job_queue (content, %s) VALUES ('<a/>', '%s')".formatted(column, time);
        Throwable refusal = catchThrowable(() -> login.execute(lenient, insert));
        assertThat(refusal == null || refusal.getMessage().matches("(?is).*constraint.*")).isTrue();
      }
    }
    insert("<a/>");

    drain(this::record);

    assertThat(count("job_queue WHERE status <> 'FINISHED'")).isZero();
  }

  @Test
  void rowThatCannotBeReadFailsAlone() {
    long before = insert("<a/>");
    long damaged = insert("<a/>");
    update(
        "INSERT INTO job_recipient (job_id, address, mailbox, state) VALUES (?, 'a', 'a', 'ODD')",
        damaged);
    long after = insert("<a/>");

    drain(options("w").threads(3), this::record);

    assertThat(ran).containsExactlyInAnyOrder(before, after);
    assertThat(column(damaged, "error_message")).contains("cannot be read");
  }
}

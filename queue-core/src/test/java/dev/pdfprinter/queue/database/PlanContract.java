package dev.pdfprinter.queue.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.QueueContract;
import dev.pdfprinter.queue.worker.Job;
import dev.pdfprinter.queue.worker.Outcome;
import dev.pdfprinter.queue.worker.Worker;
import dev.pdfprinter.queue.worker.WorkerOptions;
import dev.pdfprinter.testservers.Engine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Records what a real worker sends, and asks the database how it runs each statement. */
public abstract class PlanContract extends QueueContract {
  /** Enough for a few index look-ups, and too little to pass over the future rows. */
  private static final int LITTLE_WORK = 200;

  // Half of the future rows have a higher priority, and so come before every due job in the index.
  private static final String FILL =
      """
      INSERT INTO job_queue (id, content, status, priority, run_at, finished_at)
      SELECT 1000000 + a.n * 1000 + b.n, '<a/>',
             CASE WHEN a.n < 1000 THEN 'FINISHED' ELSE 'NEW' END,
             CASE WHEN a.n < 1050 THEN 0 ELSE 5 END,
             CASE WHEN a.n < 1000 THEN {now} ELSE {later} END,
             CASE WHEN a.n < 1000 THEN {now} END
        FROM numbers a CROSS JOIN numbers b
       WHERE b.n < 1000
       ORDER BY a.n, b.n
      """;

  @Test
  @Timeout(600)
  void workerReadsByIndexAmongAMillionFinishedAndAHundredThousandFutureRows() {
    assumeTrue(engine != Engine.ORACLE && engine != Engine.SQL_SERVER);
    useOwnDatabase();
    fill();
    assertThat(count("job_queue WHERE status = 'NEW'")).isEqualTo(100_000);
    Map<String, List<Object>> sent = statementsOfAWorker();
    insert("<due/>");

    String locking = database.dialect().translate(database.dialect().claim());
    String claim = sent.keySet().stream().filter(s -> s.contains(locking)).findAny().orElseThrow();
    assertThat(effort(claim, sent.get(claim)).plan())
        .contains("job_ready")
        .doesNotContain("Sort", "filesort", "TEMP B-TREE");
    assertThat(effort("SELECT MAX(batch) FROM job_queue WHERE status = 'NEW'", List.of()).work())
        .as("a scan is noticed")
        .isGreaterThan(LITTLE_WORK);
    assertLittleWork(sent, "with the statistics of an empty table");
    boolean mySql = engine == Engine.MYSQL || engine == Engine.MARIADB;
    login.execute(mySql ? "ANALYZE TABLE job_queue" : "ANALYZE job_queue");
    assertLittleWork(sent, "with fresh statistics");
  }

  @Test
  void postgresKeepsThePlanOfAClaimHoweverLongTheBacklog() {
    assumeTrue(engine == Engine.POSTGRESQL);
    useOwnDatabase();
    update("INSERT INTO job_queue (id, content) SELECT n, '<a/>' FROM generate_series(1, 20000) n");
    login.execute("ANALYZE job_queue");
    ReservedConnection session = closing(database.reserve(Duration.ofMinutes(1)));

    for (int claim = 0; claim < 20; claim++) {
      session.transaction(sql -> sql.first(16, sql.dialect().claim(), row -> true, 0, 0));
    }

    String uses =
        "SELECT max(generic_plans) AS uses FROM pg_prepared_statements WHERE statement ~ 'SKIP LOCKED'";
    long withoutPlanning =
        session.run(sql -> sql.one(uses, row -> row.number("uses"))).orElseThrow();
    assertThat(withoutPlanning).isPositive();
  }

  private void fill() {
    update("CREATE TABLE numbers (n INT PRIMARY KEY)");
    database.transaction(
        sql -> {
          var numbers = IntStream.range(0, 1100).mapToObj(Sql::values).toList();
          sql.batch("INSERT INTO numbers (n) VALUES (?)", numbers);
          return numbers;
        });
    closing(database.reserve(Duration.ofMinutes(9)))
        .run(sql -> sql.update(FILL, Duration.ofDays(30)));
  }

  private Map<String, List<Object>> statementsOfAWorker() {
    long id = insert("<due/>");
    var recorder = new Recorder();
    var worker =
        new Worker(
            closing(recorder.open(database.settings())), new WorkerOptions(), PlanContract::handle);
    CompletableFuture<?> running =
        CompletableFuture.supplyAsync(worker::run, task -> new Thread(task).start());
    try {
      awaitStatus(id, JobStatus.FINISHED);
      await("the reaper and the idle worker have looked")
          .until(
              () -> String.join("", recorder.statements().keySet()),
              text -> text.contains("j.worker_id") && text.contains("MIN(run_at)"));
    } finally {
      worker.stop();
      running.join();
    }
    return recorder.statements();
  }

  private static Outcome handle(Job job) {
    job.enter(JobStatus.UPLOADING);
    job.checkpoint(new Checkpoint(null, "a.pdf", "file:a.pdf", "00", job.content()));
    return new Outcome.Done();
  }

  private void assertLittleWork(Map<String, List<Object>> sent, String when) {
    SoftAssertions.assertSoftly(
        softly ->
            sent.forEach(
                (statement, values) -> {
                  if (statement.matches("(?s).*(FROM|UPDATE) job_queue.*")) {
                    QueryCost effort = effort(statement, values);
                    softly
                        .assertThat(effort.work())
                        .as("%s, %s%n%s", when, statement, effort.plan())
                        .isLessThan(LITTLE_WORK);
                  }
                }));
  }

  private QueryCost effort(String statement, List<Object> values) {
    return database.read(sql -> QueryCost.of(engine, sql, statement, values));
  }
}

package dev.pdfprinter.bench.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.testservers.DatabaseServer;
import java.sql.SQLException;
import java.time.Duration;

/** db-scheduler with lock-and-fetch polling and a deep prefetch. It deletes a job that is done. */
record DbScheduler(JobQueue queue) implements Drainer {
  private static final String TABLE =
      """
      CREATE TABLE scheduled_tasks (
        task_name text NOT NULL, task_instance text NOT NULL, task_data bytea,
        execution_time timestamptz NOT NULL, picked boolean NOT NULL, picked_by text,
        last_success timestamptz, last_failure timestamptz, consecutive_failures integer,
        last_heartbeat timestamptz, version bigint NOT NULL, priority smallint,
        PRIMARY KEY (task_name, task_instance));
      CREATE INDEX ON scheduled_tasks (execution_time);
      CREATE INDEX ON scheduled_tasks (last_heartbeat)
      """;
  private static final String FILL =
      """
      INSERT INTO scheduled_tasks (task_name, task_instance, execution_time, picked, version)
      SELECT 'job', n, now(), false, 1 FROM generate_series(1, %d) n
      """;

  static DbScheduler on(DatabaseServer server) throws SQLException {
    return new DbScheduler(JobQueue.of(server, TABLE));
  }

  @Override
  public void fill(int jobs) throws SQLException {
    queue.execute("TRUNCATE scheduled_tasks");
    queue.execute(FILL.formatted(jobs));
    queue.execute("ANALYZE scheduled_tasks");
  }

  @Override
  public Runnable start(int threads, Runnable job) {
    HikariDataSource pool = queue.pool(threads + 2);
    Scheduler scheduler =
        Scheduler.create(pool, Tasks.oneTime("job").execute((instance, context) -> job.run()))
            .threads(threads)
            .pollUsingLockAndFetch(4, 20)
            .pollingInterval(Duration.ofMillis(100))
            .build();
    scheduler.start();
    return () -> {
      scheduler.stop();
      pool.close();
    };
  }

  @Override
  public boolean hasEnded(int jobs) throws SQLException {
    return queue.number("SELECT count(*) FROM scheduled_tasks") == 0;
  }
}

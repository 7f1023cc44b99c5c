package dev.pdfprinter.bench.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.queue.worker.Outcome;
import dev.pdfprinter.queue.worker.WorkerOptions;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/** From just before an INSERT to the start of its job, so the INSERT's own commit is included. */
public final class WakeUp {
  static final String SLEEPERS =
      "SELECT count(*) FROM pg_locks WHERE classid = 7001 AND mode = 'ExclusiveLock'";

  private WakeUp() {}

  public static void measure(Run run, Report report) throws Exception {
    int jobs = run.size(1000, 5);
    var starts = new LinkedBlockingQueue<Long>();
    Map<String, Long> peerInserts = new ConcurrentHashMap<>();
    var peerWaits = new LinkedBlockingQueue<Double>();
    var task =
        Tasks.oneTime("job")
            .execute(
                (job, context) ->
                    peerWaits.add(
                        (System.nanoTime() - peerInserts.getOrDefault(job.getId(), 0L)) / 1e6));
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        JobQueue queue = JobQueue.migrated(server);
        HikariDataSource pool = DbScheduler.on(server).queue().pool(10)) {
      var worker =
          new RunningWorker(
              queue,
              new WorkerOptions(),
              job -> {
                starts.add(System.nanoTime());
                return new Outcome.Done();
              });
      for (int i = 0; i < run.size(2000, 5); i++) {
        waitOfOneJob(queue, starts); // Warms up.
      }
      Scheduler scheduler = Scheduler.create(pool, task).build();
      scheduler.start();
      List<Double> waits = new ArrayList<>();
      var random = new Random(1);
      for (int i = 0; i < jobs; i++) {
        peerInserts.put("" + i, System.nanoTime());
        scheduler.scheduleIfNotExists(task.instance("" + i), Instant.now());
        Thread.sleep(50);
        Check.eventually("the worker is asleep", () -> queue.number(SLEEPERS) == 1);
        Thread.sleep(random.nextInt(50));
        waits.add(waitOfOneJob(queue, starts));
      }
      Check.eventually("db-scheduler has run its jobs", () -> peerWaits.size() == jobs);
      scheduler.stop();
      worker.close();
      var ours = new Sample(waits);
      var peer = new Sample(List.copyOf(peerWaits));
      row(report, "median", ours.median(), peer.median(), 5);
      row(report, "99th percentile", ours.percentile(99), peer.percentile(99), 20);
    }
  }

  private static double waitOfOneJob(JobQueue queue, BlockingQueue<Long> starts) throws Exception {
    long before = System.nanoTime();
    queue.execute("INSERT INTO job_queue (content) VALUES ('<a/>')");
    return (starts.take() - before) / 1e6;
  }

  private static void row(Report report, String figure, double ours, double peer, int target)
      throws Exception {
    report.row(
        "Insert to start when idle, " + figure,
        Sample.format(ours) + " ms",
        "db-scheduler on its defaults, " + Sample.format(peer) + " ms",
        "",
        target + " ms",
        ours < target);
  }
}

package dev.pdfprinter.bench.queue;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.queue.worker.Outcome;
import dev.pdfprinter.queue.worker.WorkerOptions;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Eight producers that commit row by row, with the trigger and without, while a worker is busy. */
public final class TriggerCost {
  private static final int INSERTERS = 8;
  private static final String INSERT = "INSERT INTO job_queue (content) VALUES ('<a/>')";

  private TriggerCost() {}

  public static void measure(Run run, Report report) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(INSERTERS);
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        JobQueue queue = JobQueue.migrated(server)) {
      // One long job keeps the worker awake without taking processor time from the producers.
      var end = new CompletableFuture<Outcome>();
      queue.addJobs(100);
      var worker = new RunningWorker(queue, new WorkerOptions().threads(1), job -> end.join());
      Check.eventually(
          "the worker is busy", () -> queue.number("SELECT count(worker_id) FROM job_queue") > 0);
      List<Callable<Double>> inserters = new ArrayList<>();
      Duration length = run.seconds(0.15);
      for (int i = 0; i < INSERTERS; i++) {
        PreparedStatement insert = queue.login().connect().prepareStatement(INSERT);
        inserters.add(() -> 1000 / Turns.meanMillis(length, insert::executeUpdate));
      }
      Turns.Turn<String> turn =
          state -> {
            queue.execute("ALTER TABLE job_queue " + state + " TRIGGER job_wake");
            Check.equal(queue.number(WakeUp.SLEEPERS), 0, "Sleeping workers");
            double rate = 0;
            for (Future<Double> inserter : threads.invokeAll(inserters)) {
              rate += inserter.get();
            }
            return rate;
          };
      List<String> states = List.of("ENABLE", "DISABLE");
      Turns.take(8, states, turn);
      var rates = Turns.takeMany(run.size(5, 1), run.size(21, 1), states, turn);
      end.complete(new Outcome.Done());
      worker.close();

      Sample loss = rates.of("ENABLE").over(rates.of("DISABLE")).map(kept -> 100 - 100 * kept);
      report.row(
          "8 producers with the wake-up trigger",
          rates.of("ENABLE").in(" inserts a second"),
          "Without it, " + rates.of("DISABLE").in(""),
          loss.withSpread("% lost"),
          "10% at most",
          loss.median() < 10);
    } finally {
      threads.shutdown();
    }
  }
}

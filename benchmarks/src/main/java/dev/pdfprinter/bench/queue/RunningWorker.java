package dev.pdfprinter.bench.queue;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.worker.JobHandler;
import dev.pdfprinter.queue.worker.Worker;
import dev.pdfprinter.queue.worker.WorkerOptions;
import java.util.concurrent.CompletableFuture;

/** A worker with connections of its own, as if it were a process. */
final class RunningWorker implements AutoCloseable {
  private final Database database;
  private final Worker worker;
  private final CompletableFuture<?> ended;

  RunningWorker(JobQueue queue, WorkerOptions options, JobHandler handler) {
    this.database = queue.open();
    this.worker = new Worker(database, options, handler);
    this.ended = CompletableFuture.supplyAsync(worker::run, task -> new Thread(task).start());
  }

  void stop() {
    worker.stop();
  }

  @Override
  public void close() {
    stop();
    ended.join();
    database.close();
  }
}

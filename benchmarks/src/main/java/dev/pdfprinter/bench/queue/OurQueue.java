package dev.pdfprinter.bench.queue;

import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.worker.Outcome;
import dev.pdfprinter.queue.worker.WorkerOptions;
import java.sql.SQLException;
import java.util.EnumSet;

/** PDF Printer's queue. Each job passes all five stages, keeps its row and gets its history. */
record OurQueue(JobQueue queue) implements Drainer {
  @Override
  public void fill(int jobs) throws SQLException {
    queue.execute("TRUNCATE job_queue, job_event");
    queue.addJobs(jobs);
    queue.execute("ANALYZE job_queue");
  }

  @Override
  public Runnable start(int threads, Runnable work) {
    var stages = EnumSet.range(JobStatus.LOADING, JobStatus.EMAILING);
    var worker =
        new RunningWorker(
            queue,
            new WorkerOptions().threadsUpTo(threads),
            job -> {
              work.run();
              stages.forEach(job::enter);
              return new Outcome.Done();
            });
    return worker::close;
  }

  @Override
  public boolean hasEnded(int jobs) throws SQLException {
    return queue.number("SELECT count(*) FROM job_event WHERE kind = 'FINISHED'") == jobs
        && queue.finished() == jobs;
  }
}

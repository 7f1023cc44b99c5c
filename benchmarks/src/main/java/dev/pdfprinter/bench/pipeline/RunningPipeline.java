package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A worker with a database of its own, which is given one batch at a time. */
final class RunningPipeline implements AutoCloseable {
  /** One transaction makes a whole batch, so that no producer runs while the clock does. */
  private static final String FILL =
      """
      BEGIN;
      INSERT INTO job_queue (content, recipients, doc_type)
      SELECT (SELECT content FROM invoice WHERE number = n %% %d), n || '@example.com', '%s'
        FROM generate_series(0, %d) n;
      COMMIT
      """;

  /** This database's sessions but the benchmark's, and the server's own writers. */
  private static final String DATABASE_PROCESSES =
      """
      SELECT pid FROM pg_stat_activity
       WHERE (datname IS NULL OR datname = current_database()) AND pid <> pg_backend_pid()
      """;

  private final JobQueue queue;
  private final Callable<Process> launcher;
  private final MailSink sink;
  private final int invoices;
  private @Nullable Process process;
  private Inbox inbox = new Inbox(0, 0);
  private long lastIdBefore;

  /** The worker is launched when it is first needed. */
  RunningPipeline(JobQueue queue, Callable<Process> launcher, MailSink sink, List<String> invoices)
      throws SQLException {
    this.queue = queue;
    this.launcher = launcher;
    this.sink = sink;
    this.invoices = invoices.size();
    queue.execute("CREATE TABLE invoice (number integer, content text)");
    try (PreparedStatement insert =
        queue.connection().prepareStatement("INSERT INTO invoice VALUES (?, ?)")) {
      for (int number = 0; number < invoices.size(); number++) {
        insert.setInt(1, number);
        insert.setString(2, invoices.get(number));
        insert.executeUpdate();
      }
    }
  }

  Process worker() throws Exception {
    if (process == null) {
      process = launcher.call();
    }
    return process;
  }

  /** Adds jobs that take the invoices in turn, and returns where their mails will arrive. */
  Inbox enqueue(String docType, int jobs) throws SQLException {
    inbox = new Inbox(jobs, invoices);
    sink.deliverTo(inbox);
    lastIdBefore = queue.number("SELECT max(id) FROM job_queue");
    queue.execute(FILL.formatted(invoices, docType, jobs - 1));
    return inbox;
  }

  /**
   * From the batch's commit until its last job is finished. Each invoice is in it equally often.
   */
  BatchCost run(String docType, int leastJobs) throws Exception {
    int jobs = (leastJobs + invoices - 1) / invoices * invoices;
    long wal = walBytes();
    enqueue(docType, jobs);
    long start = System.nanoTime();
    ProcessHandle worker = worker().toHandle();
    Duration workerBefore = Processes.processorTime(worker);
    Duration compilerBefore = Processes.compilerTime(worker);
    Duration sinkBefore = sink.processorTime();
    Map<Long, Duration> databaseBefore = databaseTimes();
    awaitEnd(jobs);
    double rate = jobs * 1e9 / (System.nanoTime() - start);
    Duration database =
        databaseTimes().entrySet().stream()
            .map(
                now ->
                    now.getValue().minus(databaseBefore.getOrDefault(now.getKey(), Duration.ZERO)))
            .reduce(Duration.ZERO, Duration::plus);
    return new BatchCost(
        rate,
        (inbox.arrival(0) - start) / 1e6,
        Processes.processorTime(worker).minus(workerBefore).toNanos() / 1e6 / jobs,
        Processes.compilerTime(worker).minus(compilerBefore).toNanos() / 1e6 / jobs,
        database.toNanos() / 1e6 / jobs,
        sink.processorTime().minus(sinkBefore).toNanos() / 1e6 / jobs,
        (walBytes() - wal) / 1e3 / jobs);
  }

  /** Requires that each job of the last batch sends one mail and finishes. */
  void awaitEnd(int jobs) throws Exception {
    inbox.await(jobs, worker());
    String unfinished = "SELECT count(*) FROM job_queue WHERE id > %d AND status <> 'FINISHED'";
    Check.eventually(
        "every job is finished", () -> queue.number(unfinished.formatted(lastIdBefore)) == 0);
    inbox.requireOneMailForEachJob();
  }

  /** The last batch's mail for each invoice, whose PDF must be the stored one. */
  List<ReceivedMail> mails() throws Exception {
    String first = "SELECT document_url FROM job_queue WHERE id > %d ORDER BY id LIMIT %d";
    List<String> urls = queue.login().column(first.formatted(lastIdBefore, invoices));
    List<ReceivedMail> mails = inbox.kept();
    for (int number = 0; number < invoices; number++) {
      byte[] stored = Files.readAllBytes(Path.of(URI.create(urls.get(number))));
      Check.that(
          Arrays.equals(MailedInvoice.pdfOf(mails.get(number)), stored),
          "The mail is not the stored " + urls.get(number));
    }
    return mails;
  }

  double kilobytesPerJob() throws SQLException {
    String size =
        "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE relname ~ '^job'";
    return queue.number(size) / 1e3 / queue.finished();
  }

  @Override
  public void close() throws SQLException {
    if (process != null) {
      process.destroy();
      process.onExit().join();
    }
    queue.close();
  }

  private long walBytes() throws SQLException {
    return queue.number("SELECT pg_current_wal_lsn() - '0/0'");
  }

  private Map<Long, Duration> databaseTimes() throws SQLException {
    Map<Long, Duration> times = new HashMap<>();
    try (PreparedStatement query = queue.connection().prepareStatement(DATABASE_PROCESSES);
        ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        ProcessHandle.of(rows.getLong(1))
            .ifPresent(found -> times.put(found.pid(), Processes.processorTime(found)));
      }
    }
    return times;
  }
}

package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.render.PdfCheck;
import dev.pdfprinter.bench.render.RealInvoices;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A running pipeline with a database of its own, which is given one batch at a time. */
final class Plant {
  private static final String FILL =
      """
      INSERT INTO job_queue (content, recipients, doc_type)
      SELECT content, 'customer' || n || '@example.com', '%s'
        FROM generate_series(0, %d) n JOIN invoice ON number = n %% %d
      """;

  private final JobQueue queue;
  private final Process process;
  private final Inbox inbox;
  private final List<String> invoices;
  private long finished;
  private final Map<String, String> lastCosts = new HashMap<>();

  Plant(JobQueue queue, Process process, Inbox inbox, List<String> invoices) throws Exception {
    this.queue = queue;
    this.process = process;
    this.inbox = inbox;
    this.invoices = invoices;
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

  /**
   * From the batch's commit until its last job is finished. Every invoice is in it equally often.
   */
  double jobsPerSecond(String docType, int copies) throws Exception {
    int jobs = copies * invoices.size();
    long walBefore = walBytes();
    queue.execute(FILL.formatted(docType, jobs - 1, invoices.size()));
    long start = System.nanoTime();
    Duration processBefore = cpuOf(process.toHandle());
    Duration databaseBefore = databaseCpu();
    inbox.await(jobs);
    finished += jobs;
    Check.eventually("every job is finished", () -> queue.finished() == finished);
    double rate = jobs * 1e9 / (System.nanoTime() - start);
    String cost =
        String.format(
            Locale.ROOT,
            "%.2f ms of the worker's processor time and %.2f ms of PostgreSQL's; with its INSERT,"
                + " %.1f kB of WAL",
            cpuOf(process.toHandle()).minus(processBefore).toNanos() / 1e6 / jobs,
            databaseCpu().minus(databaseBefore).toNanos() / 1e6 / jobs,
            (walBytes() - walBefore) / 1e3 / jobs);
    lastCosts.put(docType, cost);
    checkEachInvoice();
    inbox.empty(jobs);
    return rate;
  }

  /** What a job of this type's last batch cost. */
  String cost(String docType) {
    return Objects.requireNonNull(lastCosts.get(docType));
  }

  double kilobytesPerJob() throws Exception {
    String size =
        "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE relname ~ '^job'";
    return queue.number(size) / 1e3 / finished;
  }

  void stop() throws InterruptedException {
    process.destroy();
    process.waitFor();
  }

  private void checkEachInvoice() throws Exception {
    List<String> urls =
        queue
            .login()
            .column(
                "SELECT DISTINCT ON (recipients) recipients || ' ' || document_url FROM job_queue"
                    + " WHERE substring(recipients FROM '\\d+')::integer < "
                    + invoices.size()
                    + " ORDER BY recipients, id DESC");
    Check.equal(urls.size(), invoices.size(), "Stored invoices");
    for (String row : urls) {
      String[] job = row.split(" ", 2);
      byte[] mailed = inbox.pdfFor(job[0]);
      byte[] stored = Files.readAllBytes(Path.of(URI.create(job[1])));
      Check.that(Arrays.equals(mailed, stored), "The mail is not the stored " + job[1]);
      String xml = invoices.get(Integer.parseInt(job[0].replaceAll("\\D", "")));
      PdfCheck.says(job[1], mailed, RealInvoices.essentials(xml));
    }
  }

  private long walBytes() throws Exception {
    return queue.number("SELECT pg_current_wal_lsn() - '0/0'");
  }

  /** Of this database's sessions, and of the server's own writers. */
  private Duration databaseCpu() throws Exception {
    Duration sum = Duration.ZERO;
    String processes =
        "SELECT pid FROM pg_stat_activity WHERE datname IS NULL OR datname = current_database()";
    try (PreparedStatement query = queue.connection().prepareStatement(processes);
        var rows = query.executeQuery()) {
      while (rows.next()) {
        sum = sum.plus(ProcessHandle.of(rows.getLong(1)).map(Plant::cpuOf).orElse(Duration.ZERO));
      }
    }
    return sum;
  }

  private static Duration cpuOf(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }
}

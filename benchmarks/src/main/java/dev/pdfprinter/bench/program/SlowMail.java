package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.report.LineChart;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** {@code work} on its defaults: 1,000 jobs a minute meet a slow mail server, and then none. */
public final class SlowMail {
  private static final Duration BETWEEN_JOBS = Duration.ofMillis(60);
  private static final String INSERT =
      "INSERT INTO job_queue (content, recipients) VALUES (?, 'ana@example.com')";
  private static final String STATEMENTS =
      """
      SELECT COALESCE(sum(calls), 0) FROM pg_stat_statements
       WHERE userid <> (SELECT oid FROM pg_roles WHERE rolname = current_user)
      """;

  private final JobQueue queue;
  private final List<Double> backlog = new ArrayList<>();
  private final List<Double> threads = new ArrayList<>();

  private SlowMail(JobQueue queue) {
    this.queue = queue;
  }

  public static void measure(Run run, Report report) throws Exception {
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        SmtpServer smtp = SmtpServer.started().delayEachMail(Duration.ofMillis(240))) {
      server
          .asAdministrator(server.newDatabase())
          .execute("ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'");
      server.stop();
      server.start();
      var queue = JobQueue.migrated(server);
      Process work = new Installation(run.scratch()).using(queue.login(), smtp).start("work");
      Check.eventually("it works", () -> queue.number("SELECT count(*) FROM job_worker") == 1);
      new SlowMail(queue).follow(run.size(30, 3), report);
      Check.equal(smtp.count(), queue.finished(), "Mails");
      idle(run, server.asAdministrator(queue.login()), report);
      work.destroy();
      work.waitFor();
    }
  }

  private void follow(int seconds, Report report) throws Exception {
    String xml = Templates.samples("ubl").get("invoice.xml");
    long start = System.nanoTime();
    long sent = 0;
    try (PreparedStatement insert = queue.connection().prepareStatement(INSERT)) {
      insert.setString(1, xml);
      while (backlog.size() <= seconds) {
        TimeUnit.NANOSECONDS.sleep(start + sent * BETWEEN_JOBS.toNanos() - System.nanoTime());
        if (BETWEEN_JOBS.multipliedBy(sent).toSeconds() >= backlog.size()) {
          look();
        }
        sent += insert.executeUpdate();
      }
    }
    Sample lateBacklog = new Sample(backlog.subList(seconds / 2, seconds + 1));
    Sample lateThreads = new Sample(threads.subList(seconds / 2, seconds + 1));
    do {
      Thread.sleep(1000);
      look();
    } while (backlog.size() < seconds + 90 && (last(threads) > 0 || last(backlog) > 0));
    Check.equal(queue.finished(), sent, "Finished jobs");

    report.figure(
        "1,000 jobs a minute, mails of 240 ms",
        "%s threads and %s unfinished jobs; %s threads %d s after the last job"
            .formatted(
                lateThreads.withSpread(""),
                lateBacklog.withSpread(""),
                Sample.format(last(threads)),
                threads.size() - 1 - seconds),
        "A flat backlog, then no threads",
        lateBacklog.percentile(100) <= 1000 / 60.0 && last(threads) == 0);
    report.chart(
        "elastic",
        new LineChart(
                "1,000 jobs a minute for %d seconds, to a mail server that takes 240 ms"
                    .formatted(seconds),
                "Seconds since the first job of a fresh process",
                IntStream.range(0, threads.size()).boxed().toList())
            .series("Threads, as of the worker's last heartbeat", threads)
            .series("Unfinished jobs", backlog)
            .draw());
  }

  private void look() throws Exception {
    backlog.add((double) queue.number("SELECT count(*) FROM job_backlog"));
    threads.add((double) queue.number("SELECT sum(threads) FROM job_worker"));
  }

  /** Every statement that the server sees counts, BEGIN and COMMIT too. */
  private static void idle(Run run, DatabaseLogin administrator, Report report) throws Exception {
    administrator.execute(
        "CREATE EXTENSION pg_stat_statements", "SELECT pg_stat_statements_reset()");
    Duration length = run.seconds(20);
    Thread.sleep(length.toMillis());
    double rate = Long.parseLong(administrator.column(STATEMENTS).get(0)) * 1e3 / length.toMillis();
    report.figure(
        "An idle process", Sample.format(rate) + " statements a second", "About 1", rate < 1.5);
  }

  private static double last(List<Double> figures) {
    return figures.get(figures.size() - 1);
  }
}

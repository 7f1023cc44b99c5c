package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.sql.PreparedStatement;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How long a worker with a 256 MB heap takes to refuse a job that is past a limit. */
public final class Refusals {
  private static final double TARGET_SECONDS = 2;
  private static final String INSERT = "INSERT INTO job_queue (content, recipients) VALUES (?, ?)";

  private Refusals() {}

  public static void measure(Run run, Report report) throws Exception {
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        SmtpServer smtp = SmtpServer.started();
        JobQueue queue = JobQueue.migrated(server)) {
      Process work =
          new Installation(run.scratch())
              .using(queue.login(), smtp)
              .javaOptions("-Xmx256m " + String.join(" ", Profiler.javaOptions(run.profile())))
              .start("work");
      List<Excess> excesses = run.smoke() ? List.of(Excess.BITMAP) : List.of(Excess.values());
      Turns.Turn<Excess> turn = excess -> secondsToRefuse(excess, queue);
      Turns.take(1, excesses, turn); // Warms up.
      var seconds = Turns.take(run.size(5, 1), excesses, turn);
      Excess slowest =
          Collections.max(excesses, Comparator.comparing(excess -> seconds.of(excess).median()));
      Profiler.record(
          run, report, "the slowest refusal", work.toHandle(), () -> turn.take(slowest));
      Check.equal(smtp.count(), 0, "Mails");
      work.destroy();
      work.waitFor();
      for (Excess excess : excesses) {
        Sample taken = seconds.of(excess);
        report.figure(
            "Refusing " + excess.description(),
            taken.withSpread(" s"),
            Sample.format(TARGET_SECONDS) + " s",
            taken.median() <= TARGET_SECONDS);
      }
    }
  }

  /** From the INSERT's commit until the row says why. */
  private static double secondsToRefuse(Excess excess, JobQueue queue) throws Exception {
    try (PreparedStatement insert = queue.connection().prepareStatement(INSERT)) {
      insert.setString(1, excess.xml());
      insert.setString(2, excess.recipients());
      insert.executeUpdate();
    }
    String unended = "SELECT count(*) FROM job_queue WHERE finished_at IS NULL";
    double millis =
        Turns.millis(() -> Check.eventually("the job ends", () -> queue.number(unended) == 0));
    String error =
        queue.login().column("SELECT error_message FROM job_queue ORDER BY id DESC LIMIT 1").get(0);
    System.out.printf("   %s: %.0f ms; %s%n", excess, millis, error);
    Check.that(String.valueOf(error).contains(excess.cause()), excess + " ended with: " + error);
    return millis / 1000;
  }
}

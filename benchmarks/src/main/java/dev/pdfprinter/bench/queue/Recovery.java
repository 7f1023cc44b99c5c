package dev.pdfprinter.bench.queue;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.program.Installation;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.Rule;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.util.List;

/**
 * From {@code kill -9} of a packaged worker on its defaults, until the jobs that it held are
 * mailed.
 */
public final class Recovery {
  private static final double TARGET_SECONDS = 10;
  private static final int JOBS = 2;
  private static final String INSERT =
      "INSERT INTO job_queue (content, recipients) VALUES (?, 'customer@example.com')";

  private enum Heir {
    RUNNING("another runs on its machine"),
    RESTARTED("it is started again at once");

    private final String description;

    Heir(String description) {
      this.description = description;
    }
  }

  private final JobQueue queue;
  private final SmtpServer smtp;
  private final Installation program;
  private Process worker;
  private int inserted;

  private Recovery(JobQueue queue, SmtpServer smtp, Installation program) throws IOException {
    this.queue = queue;
    this.smtp = smtp;
    this.program = program;
    this.worker = program.start("work");
  }

  public static void measure(Run run, Report report) throws Exception {
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate();
        SmtpServer smtp = SmtpServer.started();
        JobQueue queue = JobQueue.migrated(server)) {
      var recovery =
          new Recovery(queue, smtp, new Installation(run.scratch()).using(queue.login(), smtp));
      var seconds = Turns.take(run.size(5, 1), List.of(Heir.values()), recovery::secondsAfterAKill);
      recovery.worker.destroy();
      recovery.worker.waitFor();
      for (Heir heir : Heir.values()) {
        Sample taken = seconds.of(heir);
        report.figure(
            "A killed worker's jobs are mailed, if " + heir.description,
            taken.withSpread(" s"),
            Sample.format(TARGET_SECONDS) + " s",
            taken.median() <= TARGET_SECONDS);
      }
    }
  }

  private double secondsAfterAKill(Heir heir) throws Exception {
    giveJobsThatHang();
    Process victim = worker;
    if (heir == Heir.RUNNING) {
      worker = program.start("work");
      Check.eventually("both run", () -> queue.number("SELECT count(*) FROM job_worker") == 2);
    }
    smtp.behave();
    long start = System.nanoTime();
    victim.destroyForcibly().waitFor();
    if (heir == Heir.RESTARTED) {
      worker = program.start("work");
    }
    Check.eventually("the mails arrive", () -> smtp.count() >= inserted);
    double seconds = (System.nanoTime() - start) / 1e9;
    Check.eventually("the jobs finish", () -> queue.finished() == inserted);
    Check.equal(smtp.count(), inserted, "Mails");
    Check.equal(
        queue.number("SELECT sum(lost_leases) FROM job_queue"), inserted, "Jobs taken over");
    System.out.printf("   If %s: %.1f s%n", heir.description, seconds);
    return seconds;
  }

  /** The mail server leaves each recipient without an answer, which is before the mark. */
  private void giveJobsThatHang() throws Exception {
    Rule silence = smtp.on(Step.RCPT).answer(Answer.silence());
    try (PreparedStatement insert = queue.connection().prepareStatement(INSERT)) {
      insert.setString(1, Templates.samples("ubl").values().iterator().next());
      for (int job = 0; job < JOBS; job++) {
        inserted += insert.executeUpdate();
      }
    }
    Check.eventually("the worker holds the jobs", () -> silence.hits() >= JOBS);
  }
}

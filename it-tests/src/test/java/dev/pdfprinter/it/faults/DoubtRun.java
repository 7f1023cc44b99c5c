package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Order.Kind;
import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Kills a busy worker with four threads and default settings again and again, and counts the mails
 * that each kill leaves in doubt. Run by scripts/test-doubt.
 */
class DoubtRun {
  private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("run.seconds", 85));
  private static final int MAILS_BEFORE_A_KILL = 100;
  private static final int BACKLOG = 1000;
  private static final String IN_DOUBT = "job_queue WHERE error_code = 'MAIL_IN_DOUBT'";
  private static final String MARKED =
      "job_recipient r JOIN job_queue j ON j.id = r.job_id"
          + " WHERE r.state = 'SENDING' AND j.status <> 'ERROR'";

  @AutoClose final DatabaseServer server = Engine.POSTGRESQL.startPrivate();
  @AutoClose final SmtpServer mail = SmtpServer.started();
  @AutoClose final Sandbox sandbox = new Sandbox();

  private final DatabaseLogin database = server.newDatabase();
  @AutoClose final Table table = new Table(database);

  private final Set<String> mailed = ConcurrentHashMap.newKeySet();
  private final AtomicInteger secondCopies = new AtomicInteger();
  private final Random random = new Random();
  private int submitted;

  @Test
  void measure() throws SQLException {
    mail.recordWith(one -> secondCopies.addAndGet(mailed.add(one.recipients().get(0)) ? 0 : 1));
    sandbox.use(database).set("mail.url", mail.url()).set("mail.from", "billing@example.com");
    sandbox.run("db", "migrate").succeeded();
    sandbox.javaOptions("");
    List<Integer> marked = new ArrayList<>();
    List<Integer> inDoubt = new ArrayList<>();
    topUp();
    RunningProgram worker = sandbox.start("work", "--threads", 4);
    for (Instant end = Instant.now().plus(LENGTH); Instant.now().isBefore(end); ) {
      int before = table.count(IN_DOUBT);
      killWhenBusy(worker);
      String held =
          "job_queue WHERE status NOT IN ('NEW', 'FINISHED', 'ERROR') AND thread_name LIKE '%-"
              + worker.pid()
              + "-%'";
      awaitItsLastCommit();
      marked.add(table.count(MARKED));
      worker = sandbox.start("work", "--threads", 4);
      topUp();
      World.until("its jobs are taken over", () -> table.count(held) == 0);
      inDoubt.add(table.count(IN_DOUBT) - before);
    }
    print("In doubt once a worker on the same machine has taken over", inDoubt);
    print("Marked and without a reply in the database, as another machine finds them", marked);
    assertThat(secondCopies).hasValue(0);
  }

  /**
   * The moment is set by the clock, since the arrival of a mail would aim the kill at its reply.
   */
  private void killWhenBusy(RunningProgram worker) {
    int busy = mail.count() + MAILS_BEFORE_A_KILL;
    World.until(
        "the worker is busy",
        Duration.ofMillis(100 + random.nextInt(100)),
        () -> mail.count() >= busy);
    worker.kill();
  }

  private void awaitItsLastCommit() {
    String others = "pg_stat_activity WHERE usename = current_user AND pid <> pg_backend_pid()";
    World.until("its sessions have ended", Duration.ofMillis(10), () -> table.count(others) == 0);
  }

  private void topUp() throws SQLException {
    int end = mail.count() + BACKLOG;
    try (Connection connection = table.connect()) {
      Producers.insert(
          connection,
          IntStream.range(submitted, end).mapToObj(n -> Order.numbered(n, Kind.NOTE)).toList());
    }
    submitted = end;
  }

  private static void print(String what, List<Integer> counts) {
    var all = counts.stream().mapToInt(count -> count).summaryStatistics();
    double squares = counts.stream().mapToDouble(n -> Math.pow(n - all.getAverage(), 2)).sum();
    System.out.printf(
        Locale.ROOT,
        "%s: mean %.2f, standard deviation %.2f, from %d to %d, in %d kills. %s%n",
        what,
        all.getAverage(),
        Math.sqrt(squares / (all.getCount() - 1)),
        all.getMin(),
        all.getMax(),
        all.getCount(),
        counts);
  }
}

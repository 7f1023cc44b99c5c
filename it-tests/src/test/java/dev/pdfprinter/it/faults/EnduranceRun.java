package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Order.Kind;
import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One worker process, sampled as it works. Run by scripts/test-endurance, on Linux. */
class EnduranceRun {
  private static final int SAMPLES = 20;
  private static final int AT_ONCE = 1000;

  private final int jobs = Integer.getInteger("run.jobs");
  private int submitted;

  @Test
  void nothingGrows() throws Exception {
    try (DatabaseServer server = LongFaultRun.engine().startPrivate();
        SmtpServer mail = SmtpServer.started().recordWith(received -> {});
        var sandbox = new Sandbox()) {
      DatabaseLogin database = server.newDatabase();
      sandbox.use(database).set("mail.url", mail.url()).set("mail.from", "billing@example.com");
      sandbox.run("db", "migrate").succeeded();
      sandbox.javaOptions("-XX:+UseSerialGC -Xms256m -Xmx256m");
      RunningProgram worker = sandbox.start("work", "--threads", 16);
      try (var table = new Table(database)) {
        List<Footprint> samples = watch(worker, table, mail, sandbox);
        World.until("the queue drains", () -> table.backlog() == 0);

        assertThat(table.query("SELECT status, COUNT(*) FROM job_queue GROUP BY status"))
            .containsExactly(List.of("FINISHED", Integer.toString(jobs)));
        assertThat(mail.count()).isEqualTo(jobs);
        assertFlat("heap", samples, Footprint::heapMegabytes);
        assertFlat("threads", samples, Footprint::threads);
        assertFlat("connections", samples, Footprint::sockets);
        assertFlat("file handles", samples, Footprint::handles);
      }
    }
  }

  private List<Footprint> watch(RunningProgram worker, Table table, SmtpServer mail, Sandbox box)
      throws Exception {
    List<Footprint> samples = new ArrayList<>();
    Footprint before = Footprint.NONE;
    System.out.println(Footprint.HEADING);
    try (Connection connection = table.connect()) {
      connection.setAutoCommit(false);
      for (int sample = 1; sample <= SAMPLES; sample++) {
        long due = (long) jobs * sample / SAMPLES;
        while (mail.count() < due) {
          topUp(connection, mail.count());
          int mailed = mail.count();
          World.until("mail flows", () -> mail.count() >= Math.min(due, mailed + AT_ONCE / 2));
        }
        Footprint now = Footprint.of(worker, mail.count(), box);
        System.out.println(now.since(before));
        samples.add(now);
        before = now;
      }
    }
    return samples;
  }

  private void topUp(Connection connection, int mailed) throws SQLException {
    int end = Math.min(jobs, mailed + 3 * AT_ONCE);
    Producers.insert(
        connection,
        IntStream.range(submitted, end)
            .mapToObj(n -> Order.numbered(n, n % 50 == 0 ? Kind.INVOICE : Kind.MANY_SCRIPTS))
            .toList());
    connection.commit();
    submitted = end;
  }

  /** The last quarter against the second: in the first, pools and caches fill. */
  private static void assertFlat(
      String what, List<Footprint> samples, ToDoubleFunction<Footprint> measure) {
    double early = median(samples.subList(SAMPLES / 4, SAMPLES / 2), measure);
    double late = median(samples.subList(SAMPLES * 3 / 4, SAMPLES), measure);
    assertThat(late).as(what).isLessThanOrEqualTo(early * 1.1 + 2);
  }

  private static double median(List<Footprint> samples, ToDoubleFunction<Footprint> measure) {
    return samples.stream().mapToDouble(measure).sorted().toArray()[samples.size() / 2];
  }
}

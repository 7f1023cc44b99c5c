package dev.pdfprinter.it.delivery;

import static org.awaitility.Awaitility.await;

import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;

/** The packaged program with a PostgreSQL queue and a scripted mail server. */
abstract class Office {
  static final String ANN = "ann@example.com";
  static final String BOB = "bob@example.com";
  static final String CEM = "cem@example.com";
  static final String LETTER =
      """
      <document xmlns="urn:pdf-printer:layout:1" reference="2026/0042">
        <mail subject="Your letter"><text>It is attached.</text></mail>
        <section><p>Dear customer</p></section>
      </document>
      """;

  @AutoClose final Sandbox sandbox = new Sandbox();
  @AutoClose final SmtpServer smtp = SmtpServer.started();
  final DatabaseLogin database = Engine.POSTGRESQL.shared().newDatabase();

  @BeforeEach
  void setUpTheQueue() {
    sandbox
        .use(database)
        .set("mail.url", smtp.url())
        .set("mail.from", "billing@example.com")
        .set("queue.lease", "5s")
        .set("queue.max-attempts", 3)
        .set("queue.retry-delay", "100ms")
        .run("db", "migrate")
        .succeeded();
  }

  /** Inserts a letter and returns its job's id. */
  String insert(String recipients) {
    String sql = "INSERT INTO job_queue (content, recipients) VALUES ('%s', '%s') RETURNING id";
    return database.column(sql.formatted(LETTER, recipients)).get(0);
  }

  /** Inserts letters to 1@example.com, 2@example.com and so on. */
  void insertMany(int count) {
    database.execute(
        """
        INSERT INTO job_queue (content, recipients)
        SELECT '%s', n || '@example.com' FROM generate_series(1, %d) n
        """
            .formatted(LETTER, count));
  }

  void drain() {
    sandbox.run("work", "--drain").succeeded();
  }

  String valueOf(String expression, String id) {
    return database.column("SELECT " + expression + " FROM job_queue WHERE id = " + id).get(0);
  }

  /** The error code, or else the status. */
  String endOf(String id) {
    return valueOf("CASE status WHEN 'ERROR' THEN error_code ELSE status END", id);
  }

  List<String> distinct(String expression) {
    return database.column("SELECT DISTINCT " + expression + " FROM job_queue");
  }

  int count(String condition) {
    String sql = "SELECT count(*) FROM job_queue WHERE " + condition;
    return Integer.parseInt(database.column(sql).get(0));
  }

  void awaitStatusSaying(String text) {
    until("status says " + text, () -> sandbox.run("status").out().contains(text));
  }

  static void until(String what, Callable<Boolean> condition) {
    await(what).atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(200)).until(condition);
  }
}

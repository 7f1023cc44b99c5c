package dev.pdfprinter.it.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pdfprinter.it.harness.Result;
import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An operator's morning, through the packaged commands. */
class SevenTasksIT {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final String ANN = "ann@example.com";
  private static final String BOB = "bob@example.com";

  @AutoClose final SmtpServer smtp = SmtpServer.started();
  @AutoClose final Sandbox sandbox = new Sandbox();
  private final DatabaseLogin database = Engine.POSTGRESQL.shared().newDatabase();

  @BeforeEach
  void emptyQueue() {
    sandbox.use(database).set("mail.url", smtp.url()).set("mail.from", "billing@example.com");
    run("db", "migrate");
  }

  private Result run(Object... args) {
    return sandbox.run(args).succeeded();
  }

  private void drain() {
    run("work", "--drain");
  }

  private static String invoice(String reference) {
    return """
        <document xmlns="urn:pdf-printer:layout:1" reference="%s">
          <mail subject="Your invoice"><text>Please find it attached.</text></mail>
          <section><p>Invoice %s</p></section>
        </document>
        """
        .formatted(reference, reference);
  }

  private void submit(long id, String xml, String to) throws SQLException {
    String insert =
        "INSERT INTO job_queue (id, content, recipients, batch) VALUES (?, ?, ?, 'march')";
    try (var connection =
            DriverManager.getConnection(database.url(), database.user(), database.password());
        var statement = connection.prepareStatement(insert)) {
      statement.setLong(1, id);
      statement.setString(2, xml);
      statement.setString(3, to);
      statement.executeUpdate();
    }
  }

  private JsonNode status() {
    return run("status", "--json").json();
  }

  private List<Path> pdfs() {
    return sandbox.files("data/documents").stream()
        .filter(file -> file.toString().endsWith(".pdf"))
        .toList();
  }

  @Test
  void seesWhichDestinationIsDownAndWhy() throws SQLException {
    smtp.on(Step.MAIL).reply("421 4.3.2 Closed for repairs");
    submit(1, invoice("2026/0001"), ANN);
    assertThat(run("status").out()).contains("job 1, for", "No worker is running.");

    sandbox.start("work");
    await().atMost(PATIENCE).until(() -> !status().get("outages").isEmpty());
    assertThat(run("status").out()).contains("Outage: mail", "Closed for repairs", "WORKER");

    smtp.behave();
    await().atMost(PATIENCE).until(() -> run("status").out().contains("All is well."));
    await().atMost(PATIENCE).until(() -> smtp.copiesTo(ANN) == 1);
  }

  @Test
  void reRunsAGroupOfErrorsFromTheFailedStageAndReconciles() throws SQLException {
    smtp.on(Step.RCPT).reply("550 5.7.1 Relaying denied");
    submit(1, invoice("=2026/0001"), ANN);
    submit(2, invoice("2026/0002"), BOB);
    submit(3, "<document", BOB);
    drain();

    JsonNode groups = run("jobs", "errors", "--json").json();
    assertThat(groups.findValuesAsText("code")).containsExactly("MAIL_REJECTED", "INVALID_XML");
    smtp.behave();
    Result retry = run("jobs", "retry", "--group", groups.at("/0/key").asText(), "--yes");
    drain();

    assertThat(retry.err()).contains("This will retry 2 jobs.");
    assertThat(List.of(smtp.copiesTo(ANN), smtp.copiesTo(BOB))).containsOnly(1L);
    List<String> csv = run("jobs", "list", "--batch", "march", "--csv").lines();
    assertThat(csv).hasSize(4);
    assertThat(csv.get(1)).contains("\"'=2026/0001\"", "FINISHED", ANN);
    assertThat(csv.get(3)).contains("ERROR", "INVALID_XML");
  }

  @Test
  void findsOutWhetherAnAddressGotAnInvoice() throws SQLException, IOException {
    submit(1, invoice("2026/0041"), ANN);
    submit(2, invoice("2026/0042"), BOB);
    drain();

    JsonNode found =
        run("jobs", "list", "--recipient", "Bob@Example.com", "--reference", "2026/0042", "--json")
            .json();
    assertThat(found.findValuesAsText("id")).containsExactly("2");
    var received =
        smtp.mails().stream()
            .filter(mail -> mail.recipients().contains(BOB))
            .findFirst()
            .orElseThrow();
    assertThat(run("jobs", "show", 2).out())
        .contains("FINISHED", "SENT", received.messageId(), "250");
    assertThat(run("jobs", "show", 2, "--xml").out()).isEqualTo(invoice("2026/0042"));
    run("jobs", "show", 2, "--pdf", "copy.pdf");
    assertThat(sandbox.folder().resolve("copy.pdf")).hasBinaryContent(received.attachment());

    for (Path pdf : pdfs()) {
      Files.writeString(pdf, "Something else");
    }
    assertThat(sandbox.run("jobs", "show", 2, "--pdf", "copy.pdf").exitedWith(1).err())
        .contains("has changed");
  }

  @Test
  void correctsAnAddressAndTheXmlAndSettlesDoubt() throws SQLException {
    smtp.on(Step.RCPT).to("an@example.com").reply("550 5.1.1 No such user");
    smtp.on(Step.DOT).to("cy@example.com").times(1).answer(Answer.hangUp());
    smtp.on(Step.DOT).to("di@example.com").times(1).answer(Answer.hangUp());
    submit(1, invoice("2026/0001"), "an@example.com");
    submit(2, "<document", BOB);
    submit(3, invoice("2026/0003"), "cy@example.com");
    submit(4, invoice("2026/0004"), "di@example.com");
    drain();
    run("jobs", "retry", "--code", "MAIL_IN_DOUBT", "--yes");
    drain();
    assertThat(smtp.count()).as("a retry mails nobody in doubt").isEqualTo(2);

    run("jobs", "resend", 1, "--to", ANN, "--operator", "Olga");
    run(
        "jobs",
        "edit",
        2,
        "--xml",
        sandbox.write("2.xml", invoice("2026/0002")),
        "--operator",
        "Olga");
    run("jobs", "resolve", 3, "--operator", "Olga");
    run("jobs", "resend", 4, "--operator", "Olga");
    drain();

    assertThat(status().at("/counts/FINISHED").asInt()).isEqualTo(4);
    assertThat(List.of(ANN, BOB, "cy@example.com", "di@example.com"))
        .map(smtp::copiesTo)
        .containsExactly(1L, 1L, 1L, 2L);
    assertThat(run("jobs", "show", 1).out()).containsPattern("RESENT +Olga +To " + ANN);
    assertThat(run("jobs", "show", 2).out()).containsPattern("EDITED +Olga");
    assertThat(run("jobs", "show", 3).out()).containsPattern("RESOLVED +Olga");
  }

  @Test
  void pausesABatchInFlightAndCancelsTheRest() throws SQLException {
    for (int id = 1; id <= 20; id++) {
      submit(id, invoice("2026/" + id), "customer" + id + "@example.com");
    }
    // From the fourth mail on, the server keeps a claimed job waiting until the pause has returned.
    var begun = new AtomicInteger();
    var paused = new CompletableFuture<Boolean>();
    smtp.on(Step.RCPT)
        .when(to -> begun.incrementAndGet() > 3 && !paused.join())
        .reply("451 Unused");
    RunningProgram worker = sandbox.start("work", "--drain", "--threads", 2);
    try {
      await().atMost(PATIENCE).until(() -> smtp.count() == 3 && begun.get() > 3);
      assertThat(run("pause", "--batch", "march").out()).contains("Of its 20 jobs: 3 finished");
    } finally {
      paused.complete(true);
    }
    worker.awaitExit().succeeded();

    assertThat(run("jobs", "cancel", "--batch", "march", "--yes").out())
        .contains("Cancelled 17 jobs.");
    run("resume", "--batch", "march");
    drain();
    assertThat(smtp.count()).isEqualTo(3);
    assertThat(run("jobs", "batches", "--json").json().at("/0/cancelled").asInt()).isEqualTo(17);
  }

  @Test
  void erasesARecipientAndPurgesTheFinished() throws SQLException {
    submit(1, invoice("2026/0001"), ANN);
    submit(2, invoice("2026/0002"), BOB);
    submit(3, "<document", BOB);
    drain();

    run("jobs", "erase", "--recipient", ANN, "--pdfs", "--yes");
    assertThat(pdfs()).hasSize(1);
    assertThat(run("jobs", "show", 1, "--json").out()).doesNotContain(ANN);
    sandbox.run("jobs", "resend", 1, "--to", ANN).exitedWith(1);

    assertThat(run("jobs", "purge", "--older-than", "1d", "--yes").out())
        .contains("Purged 0 jobs.");
    assertThat(run("jobs", "purge", "--older-than", "0s", "--yes").out())
        .contains("Purged 2 jobs.");
    assertThat(run("jobs", "list", "--json").json().findValuesAsText("id")).containsExactly("3");
    assertThat(pdfs()).hasSize(1);
  }

  @Test
  void purgesOnASchedule() throws SQLException {
    submit(1, invoice("2026/0001"), ANN);
    drain();

    sandbox.set("queue.purge-after", "1ms").start("work");

    await().atMost(PATIENCE).until(() -> status().at("/counts/FINISHED").asInt() == 0);
    assertThat(smtp.count()).isOne();
  }
}

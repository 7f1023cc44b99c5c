package dev.pdfprinter.it.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.MailboxServer;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import dev.pdfprinter.testservers.mail.Step;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who gets a mail, and how many copies. */
class RecipientsIT extends Office {
  @Test
  void aReRunTriesOnlyTheRefusedAddressWithTheStoredBytes() throws Exception {
    smtp.on(Step.RCPT).to(BOB).reply("550 5.1.1 No such user");
    String job = insert("Ann <ann@example.com>; bob@example.com cem@example.com, ANN@example.com;");
    String tampered = insert(BOB);
    String malformed = insert("ann@example.com\nBcc: eve@example.com");
    drain();
    assertThat(endOf(job)).isEqualTo("MAIL_REJECTED");
    assertThat(valueOf("error_message", job)).contains(BOB, "550 5.1.1").doesNotContain(CEM);
    assertThat(endOf(malformed)).isEqualTo("BAD_ADDRESS");

    smtp.behave();
    Files.writeString(fileOf(tampered), "other bytes");
    database.execute("UPDATE job_queue SET status = 'NEW' WHERE status = 'ERROR'");
    drain();

    assertThat(endOf(job)).isEqualTo("FINISHED");
    assertThat(valueOf("error_message", tampered)).contains("has changed since it was stored");
    assertThat(smtp.mails())
        .extracting(ReceivedMail::recipients)
        .containsExactly(List.of(ANN, CEM), List.of(BOB));
    assertThat(smtp.mails().get(1).messageId()).isEqualTo(smtp.mails().get(0).messageId());
    assertThat(fileOf(job)).hasBinaryContent(smtp.mails().get(1).attachment());
  }

  @Test
  void doubtWaitsForAnOperator() {
    smtp.on(Step.DOT).to(ANN).answer(Answer.hangUp());
    smtp.on(Step.DOT).to(BOB).answer(Answer.silence());
    String dropped = insert(ANN);
    String orphaned = insert(BOB);
    RunningProgram worker = sandbox.start("work", "--threads", 2);
    until("both dots are seen", () -> smtp.count() == 2 && endOf(dropped).equals("MAIL_IN_DOUBT"));
    worker.kill();
    smtp.behave();
    database.execute("UPDATE job_queue SET status = 'NEW' WHERE status = 'ERROR'");
    drain();
    assertThat(distinct("error_code")).containsExactly("MAIL_IN_DOUBT");
    assertThat(smtp.mails())
        .hasSize(2)
        .allMatch(mail -> count("error_message LIKE '%" + mail.messageId() + "%'") == 1);

    sandbox.run("jobs", "resolve", dropped).succeeded();
    sandbox.run("jobs", "resend", orphaned, "--to", CEM, "--operator", "dana").succeeded();
    drain();

    assertThat(distinct("status")).containsExactly("FINISHED");
    assertThat(smtp.mails())
        .flatExtracting(ReceivedMail::recipients)
        .containsExactlyInAnyOrder(ANN, BOB, CEM);
    assertThat(sandbox.run("jobs", "show", orphaned).out()).contains("dana");
  }

  @Test
  void aFailureReportFailsItsJobAndADelayNoticeDoesNot() {
    try (var mailbox = MailboxServer.started()) {
      sandbox
          .set("mail.bounces.url", mailbox.imapUrl())
          .set("mail.bounces.user", MailboxServer.USER)
          .set("mail.bounces.password", MailboxServer.PASSWORD)
          .set("mail.bounces.interval", "200ms");
      String delayed = insert(ANN);
      String bounced = insert(BOB);
      sandbox.start("work");
      until("both are mailed", () -> count("status = 'FINISHED'") == 2);

      mailbox.report(messageIdTo(ANN), ANN, "delayed", "451 4.4.1 Still trying");
      mailbox.report(messageIdTo(BOB), BOB, "failed", "550 5.1.1 Left the company");

      until("the bounce is read", () -> endOf(bounced).equals("MAIL_BOUNCED"));
      assertThat(valueOf("error_message", bounced)).contains(BOB, "Left the company");
      assertThat(endOf(delayed)).isEqualTo("FINISHED");
      assertThat(smtp.count()).isEqualTo(2);
    }
  }

  @Test
  void aRedirectReachesNoCustomerAndSaysSo() {
    String job = insert(ANN + "," + BOB);
    sandbox.set("mail.redirect-to", "staging@example.com").start("work");
    until("the job ends", () -> endOf(job).equals("FINISHED"));

    assertThat(smtp.mails())
        .flatExtracting(ReceivedMail::recipients)
        .containsExactly("staging@example.com");
    assertThat(sandbox.run("jobs", "show", job).out()).contains("staging@example.com");
    awaitStatusSaying("staging@example.com");
  }

  private Path fileOf(String job) {
    return Path.of(URI.create(valueOf("document_url", job)));
  }

  private String messageIdTo(String address) {
    return smtp.mails().stream()
        .filter(mail -> mail.recipients().contains(address))
        .findAny()
        .orElseThrow()
        .messageId();
  }
}

package dev.pdfprinter.app.web.exchange;

import dev.pdfprinter.app.mail.MailView;
import dev.pdfprinter.app.mail.TestMailer;
import dev.pdfprinter.app.memory.MemoryBudget;
import dev.pdfprinter.app.memory.MemoryNeeds;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.operations.Proofing;
import dev.pdfprinter.app.operations.StoredMail;
import dev.pdfprinter.delivery.mail.Attachment;
import dev.pdfprinter.delivery.mail.SendResult;
import dev.pdfprinter.queue.operator.search.JobRow;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.BiConsumer;

/** What the console and the API do with a job's mail, within the memory budget. */
public record MailRequests(Operations operations, Proofing proofing, MemoryBudget budget) {
  private interface Use<T> {
    T of(StoredMail mail) throws IOException;
  }

  /** Hands over the job with its mail, for as long as room is held for that. */
  public void view(Context http, BiConsumer<JobRow, MailView> answer) throws IOException {
    withMail(
        http,
        mail -> {
          answer.accept(mail.job(), mail.view());
          return mail;
        });
  }

  public void html(Context http) throws IOException {
    view(
        http,
        (job, mail) -> {
          if (mail.html() == null) {
            throw new Problem(404, "The mail of job " + job.id() + " is plain text.");
          }
          MailSandbox.send(http, mail.html());
        });
  }

  public void attachment(Context http) throws IOException {
    int number = ParameterFormats.NUMBER.parse(http.pathParam("number")).orElse(0);
    withMail(
        http,
        mail -> {
          Attachment file = mail.attachment(number);
          Downloads.sendFile(http, file.name(), file.mediaType(), file.bytes());
          return mail;
        });
  }

  /** Throws unless the mail server has accepted the test. */
  public TestMailer.Sent sendTest(Context http, Parameters fields, String operator)
      throws IOException {
    String to = fields.text("to");
    if (to == null) {
      throw new Problem(400, "Give your own address as to.");
    }
    TestMailer.Sent sent =
        withMail(http, mail -> proofing.sendTest(mail, to, fields.text("version"), operator));
    SendResult result = sent.result();
    return switch (result.kind()) {
      case ACCEPTED -> sent;
      case IN_DOUBT -> throw new Problem(502, "The test may or may not arrive. " + result.reply());
      case REFUSED, TRY_LATER, OUTAGE ->
          throw new Problem(502, "The mail server did not take the test. " + result.reply());
    };
  }

  private <T> T withMail(Context http, Use<T> use) throws IOException {
    long id = Parameters.jobId(http);
    StoredMail mail = proofing.requireMailOf(id);
    long attached = MemoryNeeds.toFetchPdfOf(operations.jobs().xmlSize(id)) + mail.sizeOfFiles();
    return budget.run(MemoryNeeds.toMail(attached), XmlIntake.PATIENCE, memory -> use.of(mail));
  }
}

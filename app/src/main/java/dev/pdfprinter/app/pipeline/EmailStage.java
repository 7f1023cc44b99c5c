package dev.pdfprinter.app.pipeline;

import dev.pdfprinter.delivery.mail.Address;
import dev.pdfprinter.delivery.mail.Attachment;
import dev.pdfprinter.delivery.mail.BadAddressException;
import dev.pdfprinter.delivery.mail.Mail;
import dev.pdfprinter.delivery.mail.Mailer;
import dev.pdfprinter.delivery.storage.StorageException;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.worker.Job;
import dev.pdfprinter.queue.worker.Mailing;
import dev.pdfprinter.queue.worker.Outcome;
import dev.pdfprinter.render.job.Renderer;
import java.util.ArrayList;
import java.util.List;

/** Mails a stored document to those of its recipients who lack it. */
final class EmailStage {
  /** The document's bytes, fetched only if a mail is going to be sent. */
  interface Pdf {
    byte[] bytes() throws StorageException;
  }

  private final Mailer mailer;
  private final Renderer renderer;
  private final Outcomes outcomes;
  private final int mostRecipients;

  EmailStage(Mailer mailer, Renderer renderer, Outcomes outcomes, int mostRecipients) {
    this.mailer = mailer;
    this.renderer = renderer;
    this.outcomes = outcomes;
    this.mostRecipients = mostRecipients;
  }

  Outcome send(Job job, SavedMail wording, Pdf pdf) throws BadAddressException, StorageException {
    if (Addressees.areNobody(job.recipients(), wording)) {
      job.note("Stored without a mail.");
      return new Outcome.Done();
    }
    job.enter(JobStatus.EMAILING);
    Addressees addressees = Addressees.of(job.recipients(), wording);
    List<String> everyone = addressees.mailboxes();
    if (everyone.isEmpty()) {
      return Outcomes.noRecipient();
    }
    if (everyone.size() > mostRecipients) {
      return Outcomes.tooManyRecipients(everyone.size(), mostRecipients);
    }

    Mailing mailing = job.mailing();
    List<String> envelope = mailing.stillToMail(everyone);
    if (envelope.isEmpty()) {
      return new Outcome.Done();
    }
    if (!mailing.mayStart()) {
      return new Outcome.Wait("The PDF is stored, and the mail waits its turn.");
    }
    String messageId = mailing.earlierMessageId(envelope).orElseGet(mailer::newMessageId);
    Mail mail = compose(messageId, addressees, wording, attachments(job, wording, pdf));
    var replies = mailer.send(mail, envelope, taken -> mailing.mark(taken, messageId));
    mailing.settle(replies.stream().map(reply -> outcomes.stateAfter(reply, messageId)).toList());
    return outcomes.of(replies);
  }

  private List<Attachment> attachments(Job job, SavedMail wording, Pdf pdf)
      throws StorageException {
    List<Attachment> attachments = new ArrayList<>();
    attachments.add(Attachment.pdf(wording.attachmentName(), pdf.bytes()));
    if (wording.sourceName() != null) {
      attachments.add(
          new Attachment(wording.sourceName(), "application/xml", renderer.source(job.content())));
    }
    return attachments;
  }

  private static Mail compose(
      String messageId, Addressees addressees, SavedMail wording, List<Attachment> attachments)
      throws BadAddressException {
    return new Mail(
        messageId,
        wording.from() == null ? null : Address.parse(wording.from()),
        addressees.to(),
        addressees.cc(),
        addressees.bcc(),
        wording.replyTo() == null ? List.of() : Address.parseList(wording.replyTo()),
        wording.subject(),
        wording.text(),
        wording.html(),
        attachments);
  }
}

package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The mails of one turn, by recipient. They are parsed only after the clock has stopped. */
final class Inbox {
  private final Map<String, ReceivedMail> mails = new ConcurrentHashMap<>();
  private final Semaphore arrivals = new Semaphore(0);

  void receive(ReceivedMail mail) {
    mails.put(mail.recipients().get(0), mail);
    arrivals.release();
  }

  void await(int count) throws InterruptedException {
    Check.that(arrivals.tryAcquire(count, 3, TimeUnit.MINUTES), "The mails did not all arrive");
  }

  byte[] pdfFor(String recipient) {
    return Objects.requireNonNull(mails.get(recipient)).attachments().entrySet().stream()
        .filter(attachment -> attachment.getKey().endsWith(".pdf"))
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  /** Requires one mail for each of so many recipients, and forgets them. */
  void empty(int recipients) {
    Check.equal(mails.size(), recipients, "Recipients with a mail");
    Check.equal(arrivals.availablePermits(), 0, "Surplus mails");
    mails.clear();
  }
}

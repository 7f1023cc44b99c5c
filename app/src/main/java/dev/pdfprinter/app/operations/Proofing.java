package dev.pdfprinter.app.operations;

import dev.pdfprinter.app.mail.MailCheckpoint;
import dev.pdfprinter.app.mail.MailView;
import dev.pdfprinter.app.mail.SenderPolicy;
import dev.pdfprinter.app.mail.TestMailer;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.delivery.mail.Address;
import dev.pdfprinter.delivery.mail.BadAddressException;
import dev.pdfprinter.delivery.mail.SendResult;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.audit.Actor;
import dev.pdfprinter.queue.audit.AuditKind;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.ledger.StoredDocuments;
import dev.pdfprinter.queue.operator.overview.Batch;
import dev.pdfprinter.queue.operator.search.BatchDocuments;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.pause.Pause;
import dev.pdfprinter.queue.progress.StaleCheckpoints;
import dev.pdfprinter.render.job.PaperFacts;
import dev.pdfprinter.render.job.Renderer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looking at mails before or after they go out, trying one, and releasing a held batch. */
public final class Proofing {
  private final Operations operations;
  private final Settings settings;
  private final Renderer renderer;
  private final StoredDocuments documents;
  private final StaleCheckpoints staleCheckpoints;
  private final BatchDocuments batchDocuments;
  private final TestMailer testMailer;

  public Proofing(Operations operations, Database database, Settings settings, Renderer renderer) {
    this.operations = operations;
    this.settings = settings;
    this.renderer = renderer;
    documents = new StoredDocuments(database);
    staleCheckpoints = new StaleCheckpoints(database);
    batchDocuments = new BatchDocuments(database);
    testMailer = new TestMailer(settings, database, new SenderPolicy(renderer));
  }

  public BatchDocuments batchDocuments() {
    return batchDocuments;
  }

  /**
   * Nothing if the job has no document yet, has lost its mail to a purge, or is not for mailing.
   */
  public Optional<StoredMail> mailOf(JobRow job) {
    if (job.purgedAt() != null || job.erased() || staleCheckpoints.isStale(job.id())) {
      return Optional.empty();
    }
    // As the worker has it, so not with the corrected declaration of JobReading.xml.
    Supplier<byte[]> source =
        () -> renderer.source(operations.search().xml(job.id()).orElse(""), job.docType());
    return documents
        .checkpointOf(job.id())
        .flatMap(
            stored ->
                MailCheckpoint.fromJson(stored.data())
                    .filter(saved -> isMailed(job, saved))
                    .map(
                        saved ->
                            new StoredMail(
                                job, stored, saved, source, operations.archive(), settings)));
  }

  public StoredMail requireMailOf(long id) {
    JobRow job = operations.jobs().row(id);
    return mailOf(job)
        .orElseThrow(
            () -> OperationException.notFound("Job " + id + " has no mail. " + whyNoMail(job)));
  }

  private static boolean isMailed(JobRow job, MailCheckpoint saved) {
    PaperFacts paper = Objects.requireNonNullElse(saved.paper(), PaperFacts.NONE);
    if (paper.passwordOmitted()) { // Its PDF is open, and so would be its attached XML.
      return false;
    }
    String column = Objects.toString(job.recipients(), "");
    boolean unmailed =
        column.isBlank() ? saved.storeOnly() || paper.chosenByType() : JobChecks.isWord(column);
    return !unmailed || job.effects().stream().anyMatch(to -> !to.isPaper());
  }

  /** A sentence for a job of which {@link #mailOf} has nothing. */
  public static String whyNoMail(JobRow job) {
    if (job.erased() || job.purgedAt() != null) {
      return "Its wording went with the " + (job.erased() ? "erasure." : "purge.");
    }
    if (job.children() != null) {
      return "It was split, and each of its documents has its own.";
    }
    if (job.effects().stream().anyMatch(Effect::isPaper)) {
      return "The document goes out on paper.";
    }
    if (job.status() == JobStatus.FINISHED) {
      return "The document was stored without being mailed.";
    }
    return job.status() == JobStatus.CANCELLED
        ? "It was cancelled."
        : "The mail is worded when the document is rendered.";
  }

  /**
   * Sends the mail to one address as a test, and notes in the audit trail what came of it.
   *
   * @param version if given, the job has to be as it was shown
   */
  public TestMailer.Sent sendTest(
      StoredMail mail, String typed, @Nullable String version, String operator) {
    JobRow job = mail.job();
    Address to = tester(typed, mail);
    if (version != null && !version.equals(operations.jobs().versionOf(job))) {
      throw OperationException.conflict(
          "No test was sent, because job %d has changed since it was shown. Look at it again."
              .formatted(job.id()));
    }
    TestMailer.Sent sent = mail.sendTest(testMailer, to);
    SendResult result = sent.result();
    operations
        .auditTrail()
        .record(
            AuditKind.RESULT,
            Actor.named(operator),
            "sent a test mail",
            "outcome=" + result.kind() + " message_id=" + sent.messageId(),
            job.id());
    String reply = settings.redactor().redact(result.reply());
    return new TestMailer.Sent(
        sent.messageId(), new SendResult(result.mailbox(), result.kind(), reply));
  }

  /** A test to the customer would be a copy that the job knows nothing of. */
  private static Address tester(String typed, StoredMail mail) {
    Address to;
    try {
      to = Address.parse(typed.strip());
    } catch (BadAddressException malformed) {
      throw OperationException.invalid(String.valueOf(malformed.getMessage()));
    }
    MailView view = mail.outline();
    boolean recipient =
        Stream.concat(
                Stream.of(view.to(), view.cc(), view.bcc()).flatMap(Proofing::mailboxesIn),
                mail.job().effects().stream().map(Effect::address))
            .anyMatch(to.mailbox()::equalsIgnoreCase);
    if (recipient) {
      throw OperationException.invalid(
          "%s is one of the job's own recipients, and would get the document twice. Give another address."
              .formatted(to.mailbox()));
    }
    return to;
  }

  private static Stream<String> mailboxesIn(String list) {
    try {
      return Address.parseList(list).stream().map(Address::mailbox);
    } catch (BadAddressException malformed) { // Some of its addresses may be sound.
      return Arrays.stream(list.split("[\\s,;<>]+", -1));
    }
  }

  /** The pauses of this batch itself. */
  public List<Pause> pausesOf(String batch) {
    return operations.pauses().list().stream()
        .filter(pause -> batch.equals(pause.batch()))
        .toList();
  }

  /** Changes when the batch gains or loses a job, or is paused or resumed. */
  public static String versionOf(Batch batch, List<Pause> pauses) {
    return pauses.stream()
        .map(pause -> pause.scope() + pause.pausedAt().toEpochMilli())
        .sorted()
        .collect(Collectors.joining("-", batch.total() + "-", ""));
  }

  /** Lifts the batch's own pauses, if it still has this version. */
  public void release(String name, String version, String operator) {
    Batch batch = operations.overviews().batch(name);
    List<Pause> pauses = pausesOf(name);
    if (pauses.isEmpty() || !version.equals(versionOf(batch, pauses))) {
      throw OperationException.conflict(
          "Nothing was released, because the batch's jobs or its pauses have changed since they were shown.");
    }
    for (Pause pause : pauses) {
      operations
          .pauses()
          .resume(name, PauseScope.valueOf(pause.scope()), pause.pausedAt(), operator);
    }
  }
}

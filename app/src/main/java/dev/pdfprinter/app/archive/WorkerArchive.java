package dev.pdfprinter.app.archive;

import dev.pdfprinter.delivery.mail.SendResult;
import dev.pdfprinter.delivery.storage.DocumentStore;
import dev.pdfprinter.delivery.storage.StorageException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.worker.Job;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** The archive as a worker's jobs use it. Whatever is wrong with it or the queue is an outage. */
public final class WorkerArchive implements AutoCloseable {
  /** Where a document went. */
  public record Location(String path, String url) {}

  private final DocumentStore store;
  private final Archive archive;
  private final StagingGuard staging;
  private final RestoreHold hold;
  private final ArchiveWatch watch;
  private final JournalWriter journal;
  private final String writer = UUID.randomUUID().toString().substring(0, 8);

  private WorkerArchive(Database database, DocumentStore store, StagingGuard staging) {
    this.store = store;
    this.archive = new Archive(database, store);
    this.staging = staging;
    this.hold = new RestoreHold(database);
    this.watch = new ArchiveWatch(archive, staging);
    this.journal = new JournalWriter(watch, archive.counter());
  }

  /**
   * Starts the journal's thread. The database and the store stay the caller's to close, later.
   *
   * @throws QueueException if the staging guard objects
   */
  public static WorkerArchive open(Database database, DocumentStore store, StagingGuard staging) {
    staging.requireFit();
    var opened = new WorkerArchive(database, store, staging);
    opened.journal.start();
    return opened;
  }

  /** Comes before any job, so that a worker in the wrong place ends none, not even as a failure. */
  public void requireRightPlace() throws StorageException {
    watch.recent();
  }

  public Location put(Job job, String path, byte[] document, String sha256)
      throws StorageException {
    QueueIdentity queue = watch.recent();
    String actual = Archive.pathFor(queue, path);
    String url = store.put(actual, document);
    // An unmarked copy of the database is held too, and must not move production's counter.
    if (!queue.restored() && !queue.staging()) {
      note(JournalLine.Step.STORED, job, sha256);
    }
    return new Location(actual, url);
  }

  /** Where {@link #putFile} stores a file that asks for this path. */
  public String pathFor(String path) throws StorageException {
    return Archive.pathFor(watch.recent(), path);
  }

  /** Stores a file that goes with documents, at a path from {@link #pathFor}. */
  public void putFile(String path, byte[] bytes) throws StorageException {
    store.put(path, bytes);
  }

  public byte[] get(String path, String sha256) throws StorageException {
    return archive.get(path, sha256);
  }

  /**
   * Sends a job's mail with a record of it in the archive. Returns nothing, and sends nothing, if
   * the mail is held because the database has gone back in time.
   */
  public Optional<List<SendResult>> mail(Job job, Supplier<List<SendResult>> sending)
      throws StorageException {
    QueueIdentity queue = watch.since(job.claimedAt());
    if (queue.restored() && hold.isInForce()) {
      return Optional.empty();
    }
    if (queue.staging()) {
      return Optional.of(sending.get());
    }
    String sha256 = job.checkpoint().orElseThrow().sha256();
    note(JournalLine.Step.SENDING, job, sha256);
    try {
      journal.requireCounterMoved();
    } catch (StorageException down) {
      note(JournalLine.Step.NOT_SENT, job, sha256);
      throw down;
    }
    List<SendResult> replies = sending.get();
    JournalLine.Step end = endOf(replies);
    note(end, job, sha256);
    if (end != JournalLine.Step.NOT_SENT) {
      staging.noteMail();
    }
    return Optional.of(replies);
  }

  private static JournalLine.Step endOf(List<SendResult> replies) {
    List<SendResult.Kind> kinds = replies.stream().map(SendResult::kind).distinct().toList();
    if (!kinds.contains(SendResult.Kind.ACCEPTED) && !kinds.contains(SendResult.Kind.IN_DOUBT)) {
      return JournalLine.Step.NOT_SENT;
    }
    return kinds.equals(List.of(SendResult.Kind.ACCEPTED))
        ? JournalLine.Step.SENT
        : JournalLine.Step.PARTLY_SENT;
  }

  /** Throws unless documents could be stored now. */
  public void probe() throws StorageException {
    watch.verify();
    store.probe();
  }

  private void note(JournalLine.Step step, Job job, String sha256) {
    journal.add(new JournalLine(step, job.id(), job.createdAt(), sha256, writer));
  }

  @Override
  public void close() {
    journal.close();
  }
}

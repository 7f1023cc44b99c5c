package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.Fingerprint;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.claim.Claim;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.history.Event;
import dev.pdfprinter.queue.history.EventKind;
import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.lane.Lanes;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.progress.JobUpdate;
import dev.pdfprinter.queue.progress.ProgressWriter;
import dev.pdfprinter.queue.split.Parts;
import dev.pdfprinter.queue.split.RowSplit;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claimed job, for the one thread that handles it. Only a mark waits for the database. Some calls
 * end the try with an unchecked exception, which the handler has to let pass.
 */
public final class Job {
  private static final String CONTENT = "SELECT content FROM job_queue {unblocked} WHERE id = ?";

  private final Claim claim;
  private final String thread;
  private final Database database;
  private final ProgressWriter writer;
  private final Lanes lanes;
  private final Timeline timeline;
  private final Effects effects;
  private @Nullable String content;
  private @Nullable String fingerprint;
  private volatile Lane lane;
  private volatile @Nullable Checkpoint checkpoint;
  private volatile boolean storedDocument;

  Job(
      Claim claim,
      String thread,
      Database database,
      ProgressWriter writer,
      Lanes lanes,
      Lease lease) {
    this.claim = claim;
    this.thread = thread;
    this.database = database;
    this.writer = writer;
    this.lanes = lanes;
    this.content = claim.content();
    this.lane = claim.lane();
    this.checkpoint = claim.checkpoint();
    this.timeline = new Timeline(lane.stage());
    this.effects = new Effects(this, claim, writer, lease);
  }

  public long id() {
    return claim.jobId();
  }

  public Lane lane() {
    return lane;
  }

  public @Nullable String docType() {
    return claim.docType();
  }

  /** The {@code recipients} column, as it was at this claim. */
  public @Nullable String recipients() {
    return claim.recipients();
  }

  public @Nullable String dedupeKey() {
    return claim.dedupeKey();
  }

  public @Nullable String batch() {
    return claim.batch();
  }

  /** The job that this one was split from, or that brought it about. */
  public @Nullable Long parentId() {
    return claim.parentId();
  }

  public Instant createdAt() {
    return claim.createdAt();
  }

  /** Just after this try's claim was committed. */
  public Moment claimedAt() {
    return claim.claimedAt();
  }

  /** In bytes or characters, as the database counts. Known without reading the content. */
  public long contentSize() {
    return claim.contentSize();
  }

  public String content() {
    if (content == null) {
      content = database.read(sql -> sql.one(CONTENT, row -> row.text("content"), id())).orElse("");
    }
    return content;
  }

  /** The digest of the job's type and content. */
  public String fingerprint() {
    if (fingerprint == null) {
      fingerprint = Fingerprint.of(docType(), content());
    }
    return fingerprint;
  }

  /**
   * The stored document. If the content has changed since it was made, the job starts over in the
   * first lane or, if somebody has that document, fails as {@code CONTENT_CHANGED}.
   */
  public Optional<Checkpoint> checkpoint() {
    if (checkpoint != null && !storedDocument && !fingerprint().equals(claim.checkpointKey())) {
      startOver();
    }
    return Optional.ofNullable(checkpoint);
  }

  /**
   * Records the stored document, no later than the first mark. From here on the job is never
   * rendered again, unless its content or type changes or an operator says so.
   */
  public void checkpoint(Checkpoint stored) {
    requireSameAsSent(stored.sha256());
    JobUpdate update = update().checkpoint(fingerprint(), stored);
    String earlier = claim.documentPath();
    if (earlier != null && !earlier.equals(stored.path())) {
      update.record(new Event(id(), EventKind.SUPERSEDED, thread, earlier));
    }
    writer.submit(update);
    checkpoint = stored;
    storedDocument = true;
  }

  /** Records a further file that this job alone has in the store, so that an erasure finds it. */
  public void storedFile(String path) {
    writer.submit(update().record(new Event(id(), EventKind.STORED, thread, path)));
  }

  /** Fails the job as {@code CONTENT_CHANGED} if somebody has a document with another digest. */
  public void requireSameAsSent(String sha256) {
    if (claim.sentDigest() != null && !claim.sentDigest().equals(sha256)) {
      throw new EarlyOutcome(effects.contentChanged(it -> it.mayHave(claim.sentDigest())));
    }
  }

  /**
   * Gives up a stored document that does not suit the job's recipients, so that another is
   * rendered. Returns false, and keeps it, if somebody has it.
   */
  public boolean discardDocument() {
    if (claim.sentDigest() != null) {
      return false;
    }
    checkpoint = null;
    lane = lanes.declared(Lane.FIRST);
    writer.submit(update().dropCheckpoint());
    return true;
  }

  private void startOver() {
    if (!discardDocument()) {
      throw new EarlyOutcome(effects.contentChanged(it -> it.mayHave(claim.sentDigest())));
    }
    if (!claim.lane().equals(Lane.FIRST)) {
      throw new EarlyOutcome(new Outcome.Wait("The content has changed, so it is rendered anew."));
    }
  }

  /**
   * Makes each part a job of its own, exactly once however often this is tried. The children
   * inherit the batch, the priority and the time.
   */
  public Outcome split(Parts parts) {
    return new RowSplit(database, claim)
        .complete(parts)
        .map(Job::failure)
        .orElseGet(
            () -> {
              note(
                  "Split into %d document%s."
                      .formatted(parts.count(), parts.count() == 1 ? "" : "s"));
              return new Outcome.Done();
            });
  }

  /** How the job ends if its producer has split a file itself, so that its content has no parts. */
  public Optional<Outcome> outcomeOfFileSplit() {
    var split = new RowSplit(database, claim);
    return split.cameFromFile()
        ? Optional.of(split.interruption().map(Job::failure).orElseGet(Outcome.Done::new))
        : Optional.empty();
  }

  /**
   * How the job ends if it was split before, and its type does not split now. As one document it
   * would show everybody's items to one customer.
   */
  public Optional<Outcome> outcomeOfEarlierSplit() {
    if (!claim.triedBefore()) { // Both kinds of split set the stage, so a first try needs no query.
      return Optional.empty();
    }
    return outcomeOfFileSplit()
        .or(() -> new RowSplit(database, claim).splitBefore().map(Job::failure));
  }

  private static Outcome failure(RowSplit.Refusal refusal) {
    return new Outcome.Fail(refusal.code(), refusal.message());
  }

  public JobStatus stage() {
    return timeline.stage();
  }

  /** Moves on to a later stage. */
  public void enter(JobStatus stage) {
    timeline.enter(stage);
    writer.submit(update());
  }

  /** Adds a sentence to this try's line in the history. */
  public void note(String sentence) {
    timeline.note(sentence);
  }

  public Effects effects() {
    return effects;
  }

  void moveTo(Lane next) {
    lane = next;
    if (timeline.stage().canBecome(next.stage())) {
      timeline.enter(next.stage());
    }
  }

  Claim claim() {
    return claim;
  }

  Timeline timeline() {
    return timeline;
  }

  String thread() {
    return thread;
  }

  /** The digest of the document that this try sends, if there is one. */
  @Nullable String documentDigest() {
    Checkpoint stored = checkpoint;
    return stored == null ? null : stored.sha256();
  }

  boolean hasStoredDocument() {
    return storedDocument;
  }

  /** An empty update that says where the job is. */
  JobUpdate update() {
    return new JobUpdate(claim.token(), thread).in(timeline.stage(), lanes.id(lane));
  }
}

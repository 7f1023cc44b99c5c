package dev.pdfprinter.app.archive;

import dev.pdfprinter.delivery.storage.StorageException;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a worker sure of its queue and archive, without asking the store for every job. It also
 * knows when the counter last moved, whoever moved it.
 */
final class ArchiveWatch {
  /** A look at the store holds this long. A restore from an older backup is always noticed. */
  static final Duration PERIOD = Duration.ofSeconds(2);

  private record Seen(QueueIdentity queue, Moment at) {}

  private final Archive archive;
  private final StagingGuard staging;
  private @Nullable Seen verified;
  private @Nullable Seen latest;
  private @Nullable Moment counterMovedAfter;
  private volatile @Nullable Seen lastAsked;

  ArchiveWatch(Archive archive, StagingGuard staging) {
    this.archive = archive;
    this.staging = staging;
  }

  /** The queue as it was a moment ago, which costs nothing while jobs flow. */
  QueueIdentity recent() throws StorageException {
    Seen seen;
    synchronized (this) {
      seen = verified == null || verified.at().isOlderThan(PERIOD) ? null : latest;
    }
    return seen == null ? verify() : seen.queue();
  }

  /**
   * The queue as it was after a job's claim, so that a restore under a running worker shows before
   * the next mail. A later restore undoes the claim too, or leaves the job as this worker knows it.
   */
  QueueIdentity since(Moment claim) throws StorageException {
    QueueIdentity earlier = recent();
    Seen known = lastAsked;
    if (known != null && claim.isBefore(known.at()) && earlier.follows(known.queue())) {
      return earlier.restored() ? earlier : known.queue();
    }
    Seen now = read();
    if (!now.queue().follows(earlier)) {
      return verify();
    }
    remember(now);
    lastAsked = now;
    return now.queue();
  }

  /** Asks both the database and the store. */
  QueueIdentity verify() throws StorageException {
    boolean sound = false;
    try {
      Seen before = read();
      var now = new Seen(archive.verify(before.queue()), before.at());
      synchronized (this) {
        verified = now;
        if (latest != null
            && latest.at().isBefore(now.at())
            && !now.queue().follows(latest.queue())) {
          latest = null;
          counterMovedAfter = null;
        }
        remember(now);
      }
      sound = true;
      return now.queue();
    } finally {
      if (!sound) {
        distrust();
      }
    }
  }

  /** This worker has moved the counter on from what it was, after that moment. */
  synchronized void moved(QueueIdentity from, Moment after) {
    remember(new Seen(from.withCounter(from.counter() + 1), Moment.now()));
    counterMovedAfter = after;
  }

  /** Whether every backup older than the period has a smaller counter than the archive. */
  synchronized boolean counterMovedLately() {
    return counterMovedAfter != null && !counterMovedAfter.isOlderThan(PERIOD);
  }

  private Seen read() throws StorageException {
    Moment at = Moment.now();
    QueueIdentity queue = archive.identity();
    Optional<String> objection = staging.objection(queue);
    if (objection.isPresent()) {
      distrust();
      throw StorageException.outage(objection.get());
    }
    return new Seen(queue, at);
  }

  private synchronized void remember(Seen now) {
    if (latest == null) {
      latest = now;
    } else if (now.queue().follows(latest.queue())) {
      if (now.queue().counter() > latest.queue().counter()) {
        counterMovedAfter = latest.at();
      }
      latest = now;
    }
  }

  private synchronized void distrust() {
    verified = null;
  }
}

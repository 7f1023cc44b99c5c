package dev.pdfprinter.app.archive;

import dev.pdfprinter.delivery.storage.DocumentStore;
import dev.pdfprinter.delivery.storage.StorageException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.fact.QueueFacts;
import dev.pdfprinter.queue.operator.search.JobSearch;
import dev.pdfprinter.queue.pause.Pauses;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The pause of all mail that a queue puts on itself when its archive knows more than it does. */
public final class RestoreHold {
  private static final Logger LOG = LoggerFactory.getLogger(RestoreHold.class);
  private static final String MAIL = "MAIL";
  private static final String ACTOR = "restore guard";
  private static final int ENTRIES_FOR_THE_NOTICE = 50;
  private static final int IDS_IN_THE_NOTICE = 25;

  private final QueueFacts facts;
  private final Pauses pauses;
  private final JobSearch search;

  public RestoreHold(Database database) {
    this.facts = new QueueFacts(database);
    this.pauses = new Pauses(database);
    this.search = new JobSearch(database);
  }

  /**
   * Holds the mail, because the database does not know the journal's entries after this one. Every
   * job's thread may find that out at once, and one reading of the journal will do.
   */
  synchronized void impose(String cause, Journal journal, long lastKnown) throws StorageException {
    if (isInForce()) {
      return; // The operator has yet to look at everything since the earlier entry.
    }
    var since = new JournalSummary();
    boolean whole = since.read(journal, lastKnown, ENTRIES_FOR_THE_NOTICE);
    String notice =
        ("All mail is held. %s %s See which of them were mailed with 'pdf-printer db restored', cancel"
                + " those with 'pdf-printer db restored --cancel', then go on with 'pdf-printer resume --mail'.")
            .formatted(cause, describe(since.ids(), whole));
    pauses.pause(null, MAIL, ACTOR);
    facts.put(QueueIdentity.RESTORED_FROM, journal.queueId() + " " + lastKnown);
    facts.put(QueueIdentity.RESTORED, notice);
    LOG.warn("{}", notice);
  }

  private static String describe(List<Long> ids, boolean whole) {
    if (ids.isEmpty()) {
      return "Jobs may have been stored or mailed since.";
    }
    String listed =
        ids.stream()
            .limit(IDS_IN_THE_NOTICE)
            .map(String::valueOf)
            .collect(Collectors.joining(", "));
    return "The archive shows these jobs to have been stored or mailed since: %s%s."
        .formatted(listed, whole && ids.size() <= IDS_IN_THE_NOTICE ? "" : " and more");
  }

  public boolean isInForce() {
    refresh();
    return QueueIdentity.read(facts).restored();
  }

  /** Takes the notice down if the mail has been resumed. */
  public void refresh() {
    if (QueueIdentity.read(facts).restored()
        && pauses.list().stream()
            .noneMatch(pause -> pause.batch() == null && pause.scope().equals(MAIL))) {
      facts.remove(QueueIdentity.RESTORED);
    }
  }

  /** What the archive has seen since the state that the database was restored to. */
  List<ForgottenJob> forgottenJobs(DocumentStore store) throws StorageException {
    String[] from =
        Objects.requireNonNull(facts.all().get(QueueIdentity.RESTORED_FROM)).split(" ", -1);
    var since = new JournalSummary();
    since.read(new Journal(store, from[0]), Long.parseLong(from[1]), Long.MAX_VALUE);
    return since.compareWith(search);
  }
}

package dev.pdfprinter.app.operations;

import static dev.pdfprinter.app.operations.OperatorInput.checked;

import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.queue.audit.AuditSearch;
import dev.pdfprinter.queue.audit.AuditTrail;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.operator.overview.Overviews;
import dev.pdfprinter.queue.operator.search.JobSearch;
import dev.pdfprinter.queue.operator.search.SearchText;
import dev.pdfprinter.queue.pause.Pauses;
import java.time.Instant;

/**
 * The way to everything that an operator can see and do. Any number of threads may share its parts.
 * They throw {@link OperationException}, or {@code QueueException} when the database fails.
 */
public final class Operations implements AutoCloseable {
  private final Overviews overviews;
  private final JobSearch search;
  private final JobReading jobs;
  private final JobChanges changes;
  private final Pausing pauses;
  private final ArchiveAccess archive;
  private final Actions actions;
  private final Printing printing;
  private final BatchNames batchNames;
  private final AuditTrail auditTrail;
  private final AuditSearch auditSearch;

  /** The database stays the caller's to close. */
  public Operations(Database database, Settings settings) {
    overviews = new Overviews(database);
    search = new JobSearch(database);
    changes = new JobChanges(database);
    auditTrail = new AuditTrail(database);
    auditSearch = new AuditSearch(database);
    pauses = new Pausing(database);
    archive = new ArchiveAccess(database, settings);
    jobs = new JobReading(database, archive);
    printing = new Printing(database, archive);
    actions = new Actions(settings.limits(), archive);
    batchNames = new BatchNames(overviews, new Pauses(database));
  }

  /** The whole queue: its state now, its trend and its batches. */
  public Overviews overviews() {
    return overviews;
  }

  /** Pages of jobs, error groups and the queue's history. */
  public JobSearch search() {
    return search;
  }

  /**
   * For a filter: an age such as 90d, by the database's clock; or a date or time, by default UTC.
   */
  public Instant moment(String text) {
    return TimeParser.parse(text, overviews::clock);
  }

  /** As {@link #moment}, for a filter's {@code before}. It refuses an age such as 3m. */
  public Instant upperBound(String text) {
    return TimeParser.parseUpperBound(text, overviews::clock);
  }

  /** For a filter's {@code search}. It refuses a text without words, or with too many. */
  public String searchText(String typed) {
    checked(() -> new SearchText(typed));
    return typed.strip();
  }

  public BatchNames batchNames() {
    return batchNames;
  }

  public AuditTrail auditTrail() {
    return auditTrail;
  }

  public AuditSearch auditSearch() {
    return auditSearch;
  }

  public ArchiveAccess archive() {
    return archive;
  }

  public Printing printing() {
    return printing;
  }

  public JobReading jobs() {
    return jobs;
  }

  public JobChanges changes() {
    return changes;
  }

  public Pausing pauses() {
    return pauses;
  }

  /** What {@link #changes} applies. */
  public Actions actions() {
    return actions;
  }

  @Override
  public void close() {
    archive.close();
  }
}

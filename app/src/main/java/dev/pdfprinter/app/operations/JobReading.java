package dev.pdfprinter.app.operations;

import dev.pdfprinter.app.memory.MemoryNeeds;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.ledger.StoredDocuments;
import dev.pdfprinter.queue.operator.change.Changes;
import dev.pdfprinter.queue.operator.search.JobFilter;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.operator.search.JobSearch;
import dev.pdfprinter.queue.progress.StaleCheckpoints;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/** What an operator can read of a job: its row, its history, its XML and its PDF. */
public final class JobReading {
  private static final Pattern DECLARED_ENCODING =
      Pattern.compile("\\A(\\s*<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"'])(?!(?i)utf-8)[^\"'>]*");

  private static final String NO_ROOM_FOR_XML =
      "The XML is too large for this heap. Read it with SQL, or give Java more memory with -Xmx.";

  private final JobSearch search;
  private final Changes changes;
  private final StaleCheckpoints staleCheckpoints;
  private final StoredDocuments storedDocuments;
  private final ArchiveAccess archive;

  JobReading(Database database, ArchiveAccess archive) {
    this.search = new JobSearch(database);
    this.changes = new Changes(database);
    this.staleCheckpoints = new StaleCheckpoints(database);
    this.storedDocuments = new StoredDocuments(database);
    this.archive = archive;
  }

  public JobRow row(long id) {
    return search.job(id).orElseThrow(() -> noSuchJob(id));
  }

  public JobDetail detail(long id) {
    JobRow job = row(id);
    return new JobDetail(job, versionOf(job), search.history(id));
  }

  /** What an action on this one job hands to {@link JobChanges#recall}. */
  public String versionOf(JobRow job) {
    return changes.versionOf(job);
  }

  /** In bytes of UTF-8. */
  public long xmlSize(long id) {
    return search.xmlSize(id).orElseThrow(() -> noXml(id));
  }

  /** The job's XML, to be saved as UTF-8: a declaration of another encoding is corrected. */
  public String xml(long id) {
    return xmlIfItFits(id).orElseThrow(() -> OperationException.invalid(NO_ROOM_FOR_XML));
  }

  /** As {@link #xml}, but empty if reading it could exhaust the heap. */
  public Optional<String> xmlIfItFits(long id) {
    if (!MemoryNeeds.canCopy(xmlSize(id))) {
      return Optional.empty();
    }
    String xml = search.xml(id).orElseThrow(() -> noXml(id));
    return Optional.of(DECLARED_ENCODING.matcher(xml).replaceFirst("$1UTF-8"));
  }

  /** The job's PDF from the store, checked against its digest. */
  public byte[] pdf(long id) {
    if (staleCheckpoints.isStale(id)) {
      throw OperationException.notFound(
          "The XML of job "
              + id
              + " has changed since its PDF was made. A worker renders it anew before anything is mailed.");
    }
    return archive.read(row(id));
  }

  /**
   * Writes a zip of the archived files of the jobs that meet the filter, with an index. The stream
   * stays open.
   */
  public JobsZip.Result export(JobFilter filter, OutputStream out, LongConsumer progress)
      throws IOException {
    return new JobsZip(archive, staleCheckpoints, storedDocuments, out)
        .write(jobs -> search.forEach(filter, jobs), progress);
  }

  private static OperationException noSuchJob(long id) {
    return OperationException.notFound("There is no job " + id + ".");
  }

  private OperationException noXml(long id) {
    return search.job(id).isPresent()
        ? OperationException.notFound("Job " + id + " was purged, and its XML with it.")
        : noSuchJob(id);
  }
}

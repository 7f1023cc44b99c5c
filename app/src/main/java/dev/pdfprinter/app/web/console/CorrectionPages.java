package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.memory.BusyException;
import dev.pdfprinter.app.operations.OperationException;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.settings.Role;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.Downloads;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.app.web.exchange.XmlBody;
import dev.pdfprinter.app.web.exchange.XmlIntake;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.operator.change.Shown;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.search.JobFilter;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.render.RenderException;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Corrects a job's XML or recipients, unless somebody else has changed the job meanwhile. */
record CorrectionPages(
    PageRenderer pages,
    Operations operations,
    QueueStatistics readings,
    XmlIntake intake,
    Downloads downloads) {
  /** Longer XML is not written into the page. The page's script fetches it as a file. */
  private static final int LONGEST_IN_PAGE = 1_000_000;

  List<Route> routes() {
    return List.of(
        Route.get("/jobs/{id}/edit", this::edit).needs(Role.OPERATE),
        Route.post("/jobs/{id}/edit", this::save));
  }

  private void edit(Context http) {
    JobRow job = operations.jobs().row(Parameters.jobId(http));
    String version =
        operations.jobs().versionOf(job); // First, so that it is never newer than the XML.
    String xml = downloads.startOfXml(job.id(), LONGEST_IN_PAGE + 1).orElse("");
    Map<String, String> fields =
        Map.of(
            "version",
            version,
            "recipients",
            Objects.toString(job.recipients(), ""),
            "xml",
            xml.length() > LONGEST_IN_PAGE ? "" : xml);
    show(http, job, new FormState(fields, Map.of()), "");
  }

  private void show(Context http, JobRow job, FormState form, String newerVersion) {
    pages.show(
        http,
        "edit",
        Map.of("job", job, "form", form, "newerVersion", newerVersion, "limit", intake.limit()));
  }

  private void save(Context http) throws IOException {
    JobRow job = operations.jobs().row(Parameters.jobId(http));
    XmlBody body = XmlBody.ofForm(http);
    String recipients = EditorPages.field(http, "recipients");
    try {
      operations.actions().edit(null, recipients);
    } catch (OperationException mistake) {
      refuse(http.status(400), job, "recipients", String.valueOf(mistake.getMessage()), "");
      return;
    }
    Tally tally;
    try {
      tally =
          body.isEmpty()
              ? save(http, job, "", recipients)
              : intake.store(body, xml -> save(http, job, xml, recipients));
    } catch (Problem | OperationException | RenderException | BusyException mistake) {
      refuse(http.status(400), job, "xml", String.valueOf(mistake.getMessage()), "");
      return;
    }
    if (tally.changed() > 0) {
      readings.forget();
      PageRenderer.leave(http, "/jobs/" + job.id(), "Corrected 1 job.");
      return;
    }
    JobRow now = operations.jobs().row(job.id());
    boolean open = now.status() == JobStatus.NEW || now.status() == JobStatus.ERROR;
    refuse(
        http.status(409),
        now,
        "version",
        "Nothing was saved." + BulkActionWording.reasons(tally),
        tally.stale() > 0 && open ? operations.jobs().versionOf(now) : "");
  }

  /** Only what differs is saved: unchanged XML keeps its stored PDF. */
  private Tally save(Context http, JobRow job, String typed, String recipients) throws IOException {
    String xml = downloads.unmask(job.id(), typed);
    boolean sameXml = xml.isEmpty() || isUnchanged(job, xml);
    boolean sameRecipients = recipients.equals(Objects.toString(job.recipients(), ""));
    if (sameXml && sameRecipients) {
      throw new Problem(400, "The job has this XML and these recipients already.");
    }
    String overwrite = EditorPages.field(http, "overwrite");
    return operations
        .changes()
        .apply(
            operations.actions().edit(sameXml ? null : xml, sameRecipients ? null : recipients),
            JobFilter.ofId(job.id()),
            Shown.ofJob(
                job.id(), overwrite.isEmpty() ? EditorPages.field(http, "version") : overwrite),
            Caller.of(http).name(),
            jobs -> {});
  }

  private void refuse(Context http, JobRow job, String field, String message, String newerVersion)
      throws IOException {
    String xml = EditorPages.field(http, "xml", 4 * LONGEST_IN_PAGE);
    Map<String, String> typed =
        Map.of(
            "version", EditorPages.field(http, "version"),
            "recipients", EditorPages.field(http, "recipients"),
            "xml", xml.length() >= LONGEST_IN_PAGE ? "" : xml);
    show(http, job, new FormState(typed, Map.of(field, message)), newerVersion);
  }

  /** Stored XML that is far larger has changed, and would not fit the room that is held. */
  private boolean isUnchanged(JobRow job, String xml) {
    return operations.jobs().xmlSize(job.id()) <= 4L * xml.length()
        && asTyped(xml).equals(asTyped(operations.jobs().xmlIfItFits(job.id()).orElse("")));
  }

  /** A browser makes all line breaks alike. */
  private static String asTyped(String xml) {
    return xml.replaceAll("\r\n?", "\n").strip();
  }
}

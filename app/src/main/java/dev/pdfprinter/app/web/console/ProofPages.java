package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.operations.OperationException;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.operations.Proofing;
import dev.pdfprinter.app.settings.Role;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.MailRequests;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import dev.pdfprinter.delivery.mail.SendResult;
import dev.pdfprinter.queue.operator.overview.Batch;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.pause.Pause;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Paging through a batch's documents, sending one as a test, and releasing the batch. */
record ProofPages(
    PageRenderer pages, Operations operations, QueueStatistics readings, MailRequests mails) {

  List<Route> routes() {
    return List.of(
        Route.get("/batch/proof", this::turnTo),
        Route.get("/jobs/{id}/proof", http -> proof(http, ownAddress(http))),
        Route.post("/jobs/{id}/proof", this::sendTest),
        Route.get("/batch/release", http -> askToRelease(http, Parameters.ofQuery(http), ""))
            .needs(Role.OPERATE),
        Route.post("/batch/release", this::release));
  }

  private void turnTo(Context http) {
    Parameters query = Parameters.ofQuery(http);
    String batch = batchIn(query);
    int number = Objects.requireNonNullElse(query.get("document", ParameterFormats.NUMBER), 1);
    mails
        .proofing()
        .batchDocuments()
        .jobAt(Math.max(1, number), batch)
        .ifPresentOrElse(
            id -> http.redirect(Links.proof(id)),
            () ->
                PageRenderer.leave(
                    http, Links.batch(batch), "None of its documents is rendered yet."));
  }

  /** An identity provider often names people by their address. */
  private static FormState ownAddress(Context http) {
    String name = Caller.of(http).name();
    return new FormState(name.matches("\\S+@\\S+") ? Map.of("to", name) : Map.of(), Map.of());
  }

  private void proof(Context http, FormState form) {
    JobRow job = operations.jobs().row(Parameters.jobId(http));
    Proofing proofing = mails.proofing();
    Map<String, Object> values = new HashMap<>();
    values.put("facts", JobFacts.of(job, operations.jobs().versionOf(job), proofing, readings));
    values.put("form", form);
    String batch = job.batch();
    if (batch != null) {
      values.put("batch", operations.overviews().batch(batch));
      values.put("position", proofing.batchDocuments().positionOf(job.id(), batch));
      values.put("held", !proofing.pausesOf(batch).isEmpty());
    }
    pages.show(http, "proof", values);
  }

  private void sendTest(Context http) throws IOException {
    Parameters form = Parameters.ofForm(http);
    SendResult result;
    try {
      result = mails.sendTest(http, form, Caller.of(http).name()).result();
    } catch (Problem | OperationException refusal) {
      proof(
          http.status(400),
          new FormState(
              form.given(List.of("to")), Map.of("to", String.valueOf(refusal.getMessage()))));
      return;
    }
    PageRenderer.leave(
        http,
        Links.proof(Parameters.jobId(http)),
        "Sent a test to %s, and left the job as it was. %s"
            .formatted(result.mailbox(), result.reply()));
  }

  private void askToRelease(Context http, Parameters fields, String stale) {
    Batch batch = operations.overviews().batch(batchIn(fields));
    List<Pause> own = mails.proofing().pausesOf(batch.name());
    pages.show(
        http,
        "release",
        Map.of(
            "batch", batch,
            "own", own,
            "others", operations.pauses().list().stream().filter(it -> it.batch() == null).toList(),
            "version", Proofing.versionOf(batch, own),
            "stale", stale));
  }

  private void release(Context http) {
    Parameters form = Parameters.ofForm(http);
    String batch = batchIn(form);
    try {
      mails
          .proofing()
          .release(batch, Objects.toString(form.text("version"), ""), Caller.of(http).name());
    } catch (OperationException refusal) {
      askToRelease(http.status(409), form, String.valueOf(refusal.getMessage()));
      return;
    }
    readings.forget();
    PageRenderer.leave(http, Links.batch(batch), "Released batch " + batch + ".");
  }

  private static String batchIn(Parameters fields) {
    String name = fields.text("name");
    if (name == null) {
      throw new Problem(400, "Open a batch first, under Batches.");
    }
    return name;
  }
}

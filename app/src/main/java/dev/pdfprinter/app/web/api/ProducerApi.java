package dev.pdfprinter.app.web.api;

import dev.pdfprinter.app.operations.JobChecks;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.pipeline.Application;
import dev.pdfprinter.app.settings.Format;
import dev.pdfprinter.app.settings.Role;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.ChosenDocument;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.app.web.exchange.Resources;
import dev.pdfprinter.app.web.exchange.XmlBody;
import dev.pdfprinter.app.web.exchange.XmlIntake;
import dev.pdfprinter.queue.audit.AuditKind;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.submit.Answers;
import dev.pdfprinter.queue.submit.NewJob;
import dev.pdfprinter.queue.submit.Producer;
import dev.pdfprinter.render.job.Renderer;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** For producers: submitting a job, and rendering without one. */
public final class ProducerApi implements AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final List<String> COLUMNS =
      List.of("doc_type", "recipients", "dedupe_key", "batch", "priority", "run_at");
  private static final Format<Instant> TIME =
      new Format<>("a time with its offset, such as 2026-01-31T08:00:00Z", ProducerApi::instant);

  private final Application application;
  private final Operations operations;
  private final XmlIntake intake;
  private final OwnJobsApi ownJobs;
  private final Executor threads;
  private final Answers answers;

  public ProducerApi(
      Application application,
      Operations operations,
      XmlIntake intake,
      OwnJobsApi ownJobs,
      Executor threads) {
    this.ownJobs = ownJobs;
    this.application = application;
    this.operations = operations;
    this.intake = intake;
    this.threads = threads;
    this.answers = new Answers(application.database());
  }

  public List<Route> routes() {
    return List.of(
        Route.post("/api/jobs", this::submit).needs(Role.SUBMIT),
        Route.post("/api/render", this::render).auditedAs(AuditKind.LOOK),
        Route.get(
                "/api/openapi.yaml",
                Resources.serving(ProducerApi.class, "openapi.yaml", "application/yaml"))
            .withoutCustomerData()
            .needs(Role.SUBMIT, Role.MONITOR));
  }

  private void submit(Context http) throws IOException {
    Parameters query = Parameters.ofQuery(http).only(COLUMNS, "wait");
    Duration wait = query.get("wait", Format.DURATION);
    if (wait != null && wait.compareTo(LONGEST_WAIT) > 0) {
      throw new Problem(400, "wait may be at most 5m. For longer, ask GET /api/jobs/{id} later.");
    }
    String key = OwnJobsApi.storedKey(Caller.of(http), key(http, query));
    JobChecks.checkRecipients(query.text("recipients"), application.settings().limits());
    Producer.Submitted job =
        intake.store(
            XmlBody.of(http), xml -> ownJobs.enqueue(Caller.of(http), newJob(xml, key, query)));
    http.header("Location", "/api/jobs/" + job.id()).status(job.repeated() ? 200 : 201);
    if (wait == null) {
      JsonReplies.json(http, OwnJobsApi.asSeenBy(Caller.of(http), operations.jobs().row(job.id())));
      return;
    }
    // The answer is read on one of the server's threads, not on the one that serves all waiters.
    http.future(
        () ->
            answers.whenEnded(job.id(), wait).thenRunAsync(() -> answer(http, job.id()), threads));
  }

  private void answer(Context http, long id) {
    JobRow job = operations.jobs().row(id);
    boolean ended =
        job.status().hasEnded() && (job.children() == null || job.children().waiting() == 0);
    JsonReplies.json(ended ? http : http.status(202), OwnJobsApi.asSeenBy(Caller.of(http), job));
  }

  private static @Nullable String key(Context http, Parameters query) {
    String parameter = query.text("dedupe_key");
    String header = http.header("Idempotency-Key");
    if (header == null) {
      return parameter;
    }
    String key = header.replaceFirst("^\"(.*)\"$", "$1"); // The IETF's draft puts it in quotes.
    if (key.isBlank() || !key.matches("\\p{ASCII}*")) {
      throw new Problem(
          400,
          "Idempotency-Key must be ASCII text, and not empty. The parameter dedupe_key takes any text.");
    }
    if (parameter != null && !parameter.equals(key)) {
      throw new Problem(400, "Idempotency-Key and dedupe_key differ. Give only one of them.");
    }
    return key;
  }

  private static NewJob newJob(String xml, @Nullable String key, Parameters query) {
    try {
      return NewJob.of(xml)
          .key(key)
          .type(query.text("doc_type"))
          .to(query.text("recipients"))
          .batch(query.text("batch"))
          .priority(Objects.requireNonNullElse(query.get("priority", ParameterFormats.NUMBER), 0))
          .notBefore(query.get("run_at", TIME));
    } catch (IllegalArgumentException tooLong) {
      throw new Problem(400, String.valueOf(tooLong.getMessage()));
    }
  }

  private static Instant instant(String text) {
    try {
      if (!text.matches("\\d{4}-.*")) { // No database takes a year of five digits.
        throw new IllegalArgumentException(text);
      }
      return OffsetDateTime.parse(text.replace(' ', '+')).toInstant();
    } catch (DateTimeException malformed) {
      throw new IllegalArgumentException(malformed);
    }
  }

  private void render(Context http) throws IOException {
    Parameters query = Parameters.ofQuery(http).only(List.of("doc_type", "document"));
    String type = query.text("doc_type");
    Integer number = query.get("document", ParameterFormats.NUMBER);
    Renderer renderer = application.renderer();
    intake.render(
        XmlBody.of(http),
        (content, memory) -> {
          ChosenDocument chosen = ChosenDocument.of(renderer, content, type, number);
          http.header("Document-Count", String.valueOf(chosen.count()));
          return renderer.render(
              renderer.load(renderer.validate(chosen.content(), chosen.type(), memory)));
        },
        http,
        "document");
  }

  /** Those who still wait are told that their job goes on. */
  @Override
  public void close() {
    answers.close();
  }
}

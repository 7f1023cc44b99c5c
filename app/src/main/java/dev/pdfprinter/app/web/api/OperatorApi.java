package dev.pdfprinter.app.web.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.operations.PauseScope;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.BulkAction;
import dev.pdfprinter.app.web.exchange.Downloads;
import dev.pdfprinter.app.web.exchange.FilterParameters;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.app.web.exchange.XmlBody;
import dev.pdfprinter.app.web.exchange.XmlIntake;
import dev.pdfprinter.queue.operator.change.Action;
import dev.pdfprinter.queue.operator.change.Review;
import dev.pdfprinter.queue.operator.change.Shown;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.overview.Batch;
import dev.pdfprinter.queue.operator.search.JobFilter;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's questions and actions, for scripts. */
public record OperatorApi(Operations operations, XmlIntake intake, Downloads downloads) {

  private static final int LARGEST_PAGE = 1_000;

  public List<Route> routes() {

    return List.of(
        Route.get("/api/status", http -> JsonReplies.json(http, operations.overviews().now())),
        Route.get("/api/batches", this::batches),
        Route.get("/api/errors", this::errors),
        Route.get("/api/jobs", this::search),
        Route.get("/api/jobs.csv", downloads::csv),
        Route.get(
            "/api/jobs/{id}",
            http -> JsonReplies.json(http, operations.jobs().detail(Parameters.jobId(http)))),
        Route.get("/api/jobs/{id}/pdf", downloads::pdf),
        Route.get("/api/jobs/{id}/xml", downloads::xml),
        Route.post("/api/jobs/{id}/edit", this::edit),
        Route.post("/api/jobs/{id}/{action}", this::changeOne),
        Route.post("/api/actions/{action}", this::changeMany),
        Route.post("/api/pause", this::pause),
        Route.post("/api/resume", this::resume));
  }

  private void batches(Context http) {
    Integer offset = Parameters.ofQuery(http).get("offset", ParameterFormats.NUMBER);
    if (offset != null && offset < 0) {
      throw new Problem(400, "offset must be 0 or more.");
    }
    JsonReplies.json(
        http, operations.overviews().batches(Objects.requireNonNullElse(offset, 0), LARGEST_PAGE));
  }

  private void errors(Context http) {
    Parameters query = Parameters.ofQuery(http).only(FilterParameters.NAMES).noneBlank();
    JsonReplies.json(
        http, operations.search().errorGroups(FilterParameters.read(query, operations)));
  }

  private void search(Context http) {
    Parameters query =
        Parameters.ofQuery(http).only(FilterParameters.NAMES, "below", "limit").noneBlank();
    int limit = query.pageSize();
    JsonReplies.json(
        http,
        operations
            .search()
            .page(
                FilterParameters.read(query, operations),
                query.get("below", ParameterFormats.ID),
                limit));
  }

  private void edit(Context http) throws IOException {
    Parameters query = Parameters.ofQuery(http).only(List.of("recipients", "operator", "version"));
    String recipients = query.verbatim("recipients");
    if (http.req().getContentLengthLong() <= 0 && http.header("Transfer-Encoding") == null) {
      JsonReplies.json(http, applyToOne(http, operations.actions().edit(null, recipients), query));
    } else {
      JsonReplies.json(
          http,
          intake.store(
              XmlBody.of(http),
              xml -> applyToOne(http, operations.actions().edit(xml, recipients), query)));
    }
  }

  private void changeOne(Context http) {
    BulkAction change = BulkAction.named(http.pathParam("action"));
    Parameters query = parameters(http).only(change.options(), "operator", "version");
    Action action =
        change.action(operations.actions(), query, JobFilter.ofId(Parameters.jobId(http)));
    JsonReplies.json(http, applyToOne(http, action, query));
  }

  private Tally applyToOne(Context http, Action action, Parameters query) {
    long id = operations.jobs().row(Parameters.jobId(http)).id();
    Tally tally = apply(http, action, JobFilter.ofId(id), query);
    if (!tally.skipped().isEmpty()) {
      throw new Problem(409, "Job " + id + " was left alone. " + tally.skipped().get(0).reason());
    }
    return tally;
  }

  private void changeMany(Context http) {
    BulkAction change = BulkAction.named(http.pathParam("action"));
    List<String> known =
        Stream.concat(FilterParameters.NAMES.stream(), change.options().stream()).toList();
    Parameters query = parameters(http).only(known, "operator", "dry_run", "version");
    JobFilter filter = FilterParameters.read(query, operations);
    Action action = change.action(operations.actions(), query, filter);
    if (query.flag("dry_run")) {
      Review review = operations.changes().review(action, filter);
      JsonReplies.json(http, new DryRun(review.tally(), review.shown().version()));
      return;
    }
    Tally tally = apply(http, action, filter, query);
    if (tally.changed() == 0 && tally.stale() > 0) {
      Tally.Skipped first = tally.skipped().get(0);
      throw new Problem(409, "Nothing was changed. Job " + first.id() + ": " + first.reason());
    }
    JsonReplies.json(http, tally);
  }

  record DryRun(@JsonUnwrapped Tally tally, String version) {}

  private Tally apply(Context http, Action action, JobFilter filter, Parameters query) {
    String version = query.verbatim("version");
    Shown shown = version == null ? null : operations.changes().recall(action, filter, version);
    return operations.changes().apply(action, filter, shown, operator(http, query), jobs -> {});
  }

  /** What was paused, so that a script can tell that a pause holds nothing. */
  record Paused(boolean changed, @Nullable Batch batch, List<String> lookalikes) {}

  private void pause(Context http) {
    Parameters query = parameters(http).only(List.of("batch", "scope", "operator"));
    String typed = query.text("batch");
    String batch = typed == null ? null : operations.batchNames().meantBy(typed);
    boolean changed = operations.pauses().pause(batch, scope(query), operator(http, query));
    JsonReplies.json(
        http,
        batch == null
            ? new Paused(changed, null, List.of())
            : new Paused(
                changed,
                operations.overviews().batch(batch),
                operations.batchNames().lookalikes(batch)));
  }

  private void resume(Context http) {
    Parameters query = parameters(http).only(List.of("batch", "scope", "operator", "paused_at"));
    String typed = query.text("batch");
    boolean changed =
        operations
            .pauses()
            .resume(
                typed == null ? null : operations.batchNames().pausedAs(typed),
                scope(query),
                query.get("paused_at", ParameterFormats.INSTANT),
                operator(http, query));
    JsonReplies.json(http, Map.of("changed", changed));
  }

  private static PauseScope scope(Parameters query) {
    return Objects.requireNonNullElse(query.get("scope", ParameterFormats.SCOPE), PauseScope.ALL);
  }

  /** A body would be ignored, and with it a batch, a new address or dry_run. */
  static Parameters parameters(Context http) {
    if (http.bodyAsBytes().length > 0) {
      throw new Problem(400, "This route takes no body. Put the parameters in the query.");
    }
    return Parameters.ofQuery(http).noneBlank();
  }

  static String operator(Context http, Parameters query) {
    return Caller.of(http).actingFor(query.text("operator"));
  }
}

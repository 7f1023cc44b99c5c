package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.operations.OperationException;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.FilterWording;
import dev.pdfprinter.app.settings.Role;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.BulkAction;
import dev.pdfprinter.app.web.exchange.FilterParameters;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import dev.pdfprinter.queue.operator.change.Action;
import dev.pdfprinter.queue.operator.change.Shown;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.search.JobFilter;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The question before a change, and the change itself.
 *
 * @param schedule the age at which jobs are purged by themselves, or empty
 */
record BulkActionPages(
    PageRenderer pages, Operations operations, QueueStatistics readings, String schedule) {
  List<Route> routes() {
    return List.of(
        Route.get(
                "/retention",
                http ->
                    pages.show(
                        http, "retention", Map.of("form", FormState.EMPTY, "schedule", schedule)))
            .needs(Role.ADMIN),
        Route.get("/actions/{action}", http -> ask(http, Parameters.ofQuery(http), ""))
            .needs(Role.OPERATE),
        Route.post("/actions/{action}", this::apply));
  }

  /** A filter that is refused goes back to the form that it was typed into. */
  private void ask(Context http, Parameters fields, String stale) {
    BulkAction change = BulkAction.named(http.pathParam("action"));
    String field = change == BulkAction.PURGE ? "before" : "recipient";
    boolean fromRetention = change == BulkAction.PURGE || change == BulkAction.ERASE;
    try {
      confirm(http, change, fields, stale);
    } catch (OperationException | Problem mistake) {
      http.status(400);
      if (fromRetention) {
        var form =
            new FormState(
                fields.given(List.of(field)), Map.of(field, String.valueOf(mistake.getMessage())));
        pages.show(http, "retention", Map.of("form", form, "schedule", schedule));
      } else {
        FormState form = FormState.ofFilter(fields, operations);
        if (form.mistakes().isEmpty()) {
          throw mistake;
        }
        JobPages.refuse(pages, http, form);
      }
    }
  }

  private void confirm(Context http, BulkAction change, Parameters fields, String stale) {
    JobFilter filter = FilterParameters.read(fields, operations);
    Map<String, String> mistakes = new HashMap<>();
    Action action;
    try {
      action = change.action(operations.actions(), fields, filter);
    } catch (OperationException badAddress) {
      mistakes.put("to", String.valueOf(badAddress.getMessage()));
      action = operations.actions().resend(null, fields.flag("from_start"));
    }
    if (change == BulkAction.ERASE) { // The form has yet to ask whether the PDFs go, so list all.
      action = operations.actions().erase(true);
    }
    Map<String, String> given = fields.given(FilterParameters.NAMES);
    // An age would have moved on by the time of the answer.
    Optional.ofNullable(filter.before())
        .ifPresent(moment -> given.put("before", moment.toString()));
    Optional.ofNullable(filter.since()).ifPresent(moment -> given.put("since", moment.toString()));
    pages.show(
        http,
        "confirm",
        Map.of(
            "change",
            change,
            "action",
            action,
            "wording",
            BulkActionWording.of(change),
            "review",
            operations.changes().review(action, filter),
            "filter",
            given,
            "whichJobs",
            FilterWording.of(filter, operations.overviews().clock()),
            "form",
            new FormState(fields.given(change.options()), mistakes),
            "back",
            origin(change, filter),
            "stale",
            stale));
  }

  private void apply(Context http) {
    BulkAction change = BulkAction.named(http.pathParam("action"));
    Parameters form = Parameters.ofForm(http);
    JobFilter filter = FilterParameters.read(form, operations);
    Tally tally;
    try {
      Action action = change.action(operations.actions(), form, filter);
      Shown shown =
          operations.changes().recall(action, filter, Objects.toString(form.text("version"), ""));
      tally = operations.changes().apply(action, filter, shown, Caller.of(http).name(), jobs -> {});
    } catch (OperationException refusal) {
      switch (refusal.kind()) {
        case INVALID -> ask(http.status(400), form, "");
        case CONFLICT -> ask(http.status(409), form, String.valueOf(refusal.getMessage()));
        case NOT_FOUND, STORE_FAILED -> throw refusal;
      }
      return;
    }
    readings.forget();
    if (tally.changed() == 0 && tally.stale() > 0) {
      ask(http.status(409), form, "Nothing was changed." + BulkActionWording.reasons(tally));
    } else {
      PageRenderer.leave(
          http,
          origin(change, filter),
          BulkActionWording.report(BulkActionWording.of(change).done(), tally));
    }
  }

  /** The page on which the change shows. */
  private static String origin(BulkAction change, JobFilter filter) {
    String batch = filter.batch();
    if (filter.ids().size() == 1 && change != BulkAction.PURGE) {
      return "/jobs/" + filter.ids().get(0);
    }
    if (change == BulkAction.PURGE || change == BulkAction.ERASE) {
      return "/retention";
    }
    if (filter.parent() != null) {
      return "/jobs/" + filter.parent();
    }
    if (filter.group() != null) {
      return batch == null ? "/errors" : Links.to("/errors", "batch", batch);
    }
    return batch == null ? "/jobs" : Links.batch(batch);
  }
}

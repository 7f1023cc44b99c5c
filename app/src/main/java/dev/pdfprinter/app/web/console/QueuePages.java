package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.FilterParameters;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.operator.overview.Batch;
import dev.pdfprinter.queue.operator.overview.Minute;
import dev.pdfprinter.queue.operator.overview.Overview;
import dev.pdfprinter.queue.operator.search.JobFilter;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The pages about the queue as a whole. */
record QueuePages(PageRenderer pages, Operations operations, QueueStatistics readings) {
  private static final int LATEST = 50;
  private static final int BATCHES = 100;

  List<Route> routes() {
    return List.of(
        Route.get("/", this::overview),
        Route.get("/errors", this::errors),
        Route.get("/batches", http -> batches(http, FormState.EMPTY)),
        Route.get("/batch", this::batch),
        Route.get(
            "/workers",
            http ->
                pages.show(
                    http,
                    "workers",
                    Map.of(
                        "queue",
                        readings.overview(),
                        "history",
                        operations.search().queueHistory(LATEST)))));
  }

  private void overview(Context http) {
    Overview queue = readings.overview();
    List<Minute> trend = readings.trend();
    pages.show(
        http,
        "overview",
        Map.of(
            "queue", queue,
            "throughput", ActivityChart.of(trend, minute -> minute.finished() + minute.failed()),
            "backlog", ActivityChart.of(trend, Minute::backlog),
            "errors", readings.errors().stream().limit(5).toList(),
            "batches", readings.batches().stream().limit(5).toList()));
  }

  private void errors(Context http) {
    Parameters query = Parameters.ofQuery(http);
    pages.show(
        http,
        "errors",
        Map.of(
            "groups",
            operations.search().errorGroups(FilterParameters.read(query, operations)),
            "filter",
            query.given(FilterParameters.NAMES)));
  }

  private void batches(Context http, FormState form) {
    Integer given = Parameters.ofQuery(http).get("offset", ParameterFormats.NUMBER);
    int offset = Math.max(0, Objects.requireNonNullElse(given, 0));
    List<Batch> batches =
        offset == 0 ? readings.batches() : operations.overviews().batches(offset, BATCHES + 1);
    pages.show(
        http,
        "batches",
        Map.of(
            "batches",
            batches.stream().limit(BATCHES).toList(),
            "earlier",
            offset == 0 ? "" : "/batches?offset=" + Math.max(0, offset - BATCHES),
            "later",
            batches.size() > BATCHES ? "/batches?offset=" + (offset + BATCHES) : "",
            "pauses",
            operations.pauses().list(),
            "form",
            form));
  }

  private void batch(Context http) {
    String typed = Objects.toString(Parameters.ofQuery(http).verbatim("name"), "");
    int longest = Width.LABEL.characters();
    if (typed.isBlank() || typed.strip().equals("*") || typed.strip().length() > longest) {
      String mistake = "A batch's name has 1 to " + longest + " characters, and is not *.";
      batches(http.status(400), new FormState(Map.of("name", typed), Map.of("name", mistake)));
      return;
    }
    String name = operations.batchNames().pausedAs(typed);
    boolean refresh = http.header("X-Refresh") != null;
    // A page that refreshes itself shares its counts with all others that do.
    Batch batch =
        (refresh ? readings.batches() : List.<Batch>of())
            .stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseGet(() -> operations.overviews().batch(name));
    pages.show(
        http,
        "batch",
        Map.of(
            "batch",
            batch,
            "lookalikes",
            refresh ? List.of() : operations.batchNames().lookalikes(name),
            "runs",
            operations.printing().runs(name),
            "pauses",
            operations.pauses().list().stream()
                .filter(it -> it.batch() == null || name.equals(it.batch()))
                .toList(),
            "jobs",
            operations.search().page(JobFilter.builder().batch(name).build(), null, 15).jobs()));
  }
}

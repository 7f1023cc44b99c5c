package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.operations.JobDetail;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.Downloads;
import dev.pdfprinter.app.web.exchange.FilterParameters;
import dev.pdfprinter.app.web.exchange.MailRequests;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import dev.pdfprinter.queue.operator.search.JobPage;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finding a job, and all that is known of it. */
record JobPages(
    PageRenderer pages,
    Operations operations,
    QueueStatistics readings,
    Downloads downloads,
    MailRequests mails) {
  private static final int PAGE = 50;
  private static final int XML_SHOWN = 100_000;

  List<Route> routes() {

    return List.of(
        Route.get(
            "/search",
            http ->
                http.redirect(
                    find(Objects.toString(Parameters.ofQuery(http).text("q"), "").strip()))),
        Route.get("/jobs", this::list),
        Route.get("/jobs.csv", downloads::csv),
        Route.get("/jobs/{id}", this::detail),
        Route.get("/jobs/{id}/pdf", downloads::pdf),
        Route.get("/jobs/{id}/mail/html", mails::html),
        Route.get("/jobs/{id}/mail/attachments/{number}", mails::attachment),
        Route.get("/jobs/{id}/xml", downloads::maskedXml));
  }

  /** Only # and an id, or a batch's whole name, leads past the list of what is found. */
  private String find(String text) {
    if (text.isEmpty()) {
      return "/jobs";
    }
    if (text.matches("#\\d{1,18}")
        && operations.search().job(Long.parseLong(text.substring(1))).isPresent()) {
      return "/jobs/" + text.substring(1);
    }
    return operations.overviews().batch(text).total() > 0
        ? Links.batch(text)
        : Links.to("/jobs", "search", text);
  }

  private void list(Context http) {
    Parameters query = Parameters.ofQuery(http);
    FormState form = FormState.ofFilter(query, operations);
    if (!form.mistakes().isEmpty()) {
      refuse(pages, http, form);
      return;
    }
    JobPage page =
        operations
            .search()
            .page(
                FilterParameters.read(query, operations),
                query.get("below", ParameterFormats.ID),
                PAGE);
    pages.show(http, "jobs", Map.of("page", page, "form", form));
  }

  static void refuse(PageRenderer pages, Context http, FormState form) {
    pages.show(
        http.status(400), "jobs", Map.of("page", new JobPage(List.of(), null, 0), "form", form));
  }

  private void detail(Context http) {
    long id = Parameters.jobId(http);
    JobDetail detail = operations.jobs().detail(id);
    boolean refresh = http.header("X-Refresh") != null; // It leaves the XML be.
    boolean purged = detail.job().purgedAt() != null;
    Optional<String> read =
        refresh || purged ? Optional.of("") : downloads.startOfXml(id, XML_SHOWN + 1);
    String xml = read.orElse("");
    pages.show(
        http,
        "job",
        Map.of(
            "facts",
            JobFacts.of(detail.job(), detail.version(), mails.proofing(), readings),
            "history",
            detail.history(),
            "xml",
            xml.substring(0, Math.min(xml.length(), XML_SHOWN)),
            "xmlIsCut",
            xml.length() > XML_SHOWN,
            "xmlFits",
            read.isPresent()));
  }
}

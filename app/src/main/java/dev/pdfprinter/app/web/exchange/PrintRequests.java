package dev.pdfprinter.app.web.exchange;

import dev.pdfprinter.app.memory.MemoryBudget;
import dev.pdfprinter.app.memory.MemoryNeeds;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.operations.PrintOrder;
import dev.pdfprinter.app.operations.PrintResult;
import dev.pdfprinter.app.operations.PrintTarget;
import dev.pdfprinter.queue.operator.search.JobFilter;
import dev.pdfprinter.queue.paper.PrintRun;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.slf4j.LoggerFactory;

/** Print runs and exports, as both the API and the console offer them. */
public record PrintRequests(Operations operations, MemoryBudget budget) {
  /** The parameters of a new run. */
  public static final List<String> ORDER = List.of("batch", "duplex", "marks", "marks_at", "limit");

  private interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Checks the documents and records the run. Its file is written when it is downloaded. */
  public PrintResult print(Parameters fields, String operator) throws IOException {
    PrintOrder order =
        PrintOrder.of(
            fields.text("batch"),
            fields.flag("duplex"),
            fields.flag("marks"),
            fields.text("marks_at"),
            fields.get("limit", ParameterFormats.NUMBER));
    return budget.run(
        MemoryNeeds.toJoinDocuments(),
        XmlIntake.PATIENCE,
        memory -> operations.printing().print(order, operator, null));
  }

  public PrintRun run(Context http) {
    String number = http.pathParam("run");
    return operations
        .printing()
        .run(
            ParameterFormats.ID
                .parse(number)
                .orElseThrow(() -> new Problem(404, "There is no print run " + number + ".")));
  }

  /** The run counts as written once the last byte has gone out. */
  public void pdf(Context http) throws IOException {
    long id = run(http).id();
    send(
        http,
        "run-" + id + ".pdf",
        "application/pdf",
        out -> operations.printing().write(id, new PdfOnly(out)));
  }

  public void manifest(Context http) throws IOException {
    long id = run(http).id();
    send(
        http,
        "run-" + id + ".csv",
        "text/csv; charset=utf-8",
        out -> operations.printing().writeManifest(id, out));
  }

  public void zip(Context http) throws IOException {
    Parameters query = Parameters.ofQuery(http).only(FilterParameters.NAMES).noneBlank();
    JobFilter filter = FilterParameters.read(query, operations);
    String name = Objects.toString(filter.batch(), "jobs").replaceAll("[^\\w-]", "_");
    send(
        http,
        name + ".zip",
        "application/zip",
        out -> operations.jobs().export(filter, out, jobs -> {}));
  }

  private void send(Context http, String name, String type, Body body) throws IOException {
    http.contentType(type).header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    if (http.req().getMethod().equals("HEAD")) {
      return; // Nobody gets a file, so no run may count as written.
    }
    try {
      budget.run(
          MemoryNeeds.toJoinDocuments(),
          XmlIntake.PATIENCE,
          memory -> {
            body.writeTo(http.res().getOutputStream());
            return true;
          });
    } catch (IOException | RuntimeException failure) {
      if (!http.res().isCommitted()) {
        http.res().resetBuffer();
        throw failure;
      }
      LoggerFactory.getLogger(PrintRequests.class)
          .warn("The download of {} was cut off: {}", name, failure.getMessage());
      http.res().sendError(-1); // Jetty cuts the line, so half a file cannot pass for the whole.
    }
  }

  private record PdfOnly(OutputStream pdf) implements PrintTarget {
    @Override
    public OutputStream manifest() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public void sync() throws IOException {
      pdf.flush();
    }

    @Override
    public void publish() {}

    @Override
    public void progress(long done, long total) {}
  }
}

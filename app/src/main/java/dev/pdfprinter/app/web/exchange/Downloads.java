package dev.pdfprinter.app.web.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.app.memory.MemoryBudget;
import dev.pdfprinter.app.memory.MemoryNeeds;
import dev.pdfprinter.app.operations.JobsCsv;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.operator.search.JobFilter;
import dev.pdfprinter.render.job.MaskedXml;
import dev.pdfprinter.render.job.Renderer;
import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Answers with a file. */
public final class Downloads {
  private final Operations operations;
  private final MemoryBudget budget;
  private final Renderer renderer;

  public Downloads(Operations operations, MemoryBudget budget, Renderer renderer) {
    this.renderer = renderer;
    this.operations = operations;
    this.budget = budget;
  }

  public void pdf(Context http) throws IOException {
    long id = Parameters.jobId(http);
    budget.run(
        MemoryNeeds.toFetchPdfOf(operations.search().xmlSize(id).orElse(0L)),
        XmlIntake.PATIENCE,
        memory -> {
          byte[] pdf = operations.jobs().pdf(id);
          memory.resizeTo(pdf.length);
          sendPdf(http, nameOf(id), pdf);
          return pdf.length;
        });
  }

  /** A document is known by its own number. */
  private String nameOf(long id) {
    String reference = operations.jobs().row(id).reference();
    return reference == null || reference.isBlank() ? "job-" + id : fileName(reference);
  }

  private static String fileName(String text) {
    return StringUtils.left(text.strip(), 80).replaceAll("[^\\p{L}\\p{M}\\p{N}_-]", "_");
  }

  /** RFC 6266: a name beyond ASCII is given twice, once for clients that know only ASCII. */
  private static String disposition(String kind, String name) {
    String ascii = name.replaceAll("\\P{ASCII}", "_");
    return "%s; filename=\"%s\"".formatted(kind, ascii)
        + (ascii.equals(name)
            ? ""
            : "; filename*=UTF-8''" + URLEncoder.encode(name, UTF_8).replace("+", "%20"));
  }

  /** Writes at once, so that the bytes are gone by the time that their room is given back. */
  public static void sendPdf(Context http, String name, byte[] pdf) throws IOException {
    // The pages' policy would keep a browser's PDF viewer from starting.
    http.header("Content-Security-Policy", "frame-ancestors 'self'")
        .header("Content-Disposition", disposition("inline", name + ".pdf"))
        .contentType("application/pdf");
    send(http, pdf);
  }

  /** Always an attachment: a browser would run a file that is HTML or SVG. */
  static void sendFile(Context http, String name, String mediaType, byte[] file)
      throws IOException {
    http.header("Content-Disposition", disposition("attachment", name)).contentType(mediaType);
    send(http, file);
  }

  /** The XML as it is stored, for programs. */
  public void xml(Context http) throws IOException {
    sendXml(http, Parameters.jobId(http), UnaryOperator.identity());
  }

  /** The XML without what the PDF's password is made of, for people. */
  public void maskedXml(Context http) throws IOException {
    long id = Parameters.jobId(http);
    sendXml(http, id, xml -> masked(id, xml).text());
  }

  /** Puts back into edited XML what was hidden when the job's XML was shown. */
  public String unmask(long id, String edited) {
    return MaskedXml.hasMarks(edited)
        ? masked(id, operations.jobs().xml(id)).unmask(edited)
        : edited;
  }

  private MaskedXml masked(long id, String xml) {
    return renderer.mask(xml, operations.jobs().row(id).docType());
  }

  /** Always an attachment: a browser would run XML that is XHTML or SVG. */
  private void sendXml(Context http, long id, UnaryOperator<String> shown) throws IOException {
    budget.run(
        roomForXml(id),
        XmlIntake.PATIENCE,
        memory -> {
          byte[] xml = shown.apply(operations.jobs().xml(id)).getBytes(UTF_8);
          memory.shrinkTo(xml.length);
          http.header("Content-Disposition", disposition("attachment", nameOf(id) + ".xml"))
              .contentType("application/xml; charset=utf-8");
          send(http, xml);
          return xml.length;
        });
  }

  /** The start of a job's masked XML, for a page. Empty if this heap cannot hold the XML. */
  public Optional<String> startOfXml(long id, int characters) {
    return budget.run(
        roomForXml(id),
        XmlIntake.PATIENCE,
        memory ->
            operations
                .jobs()
                .xmlIfItFits(id)
                .map(xml -> StringUtils.left(masked(id, xml).text(), characters)));
  }

  private long roomForXml(long id) {
    long size = operations.jobs().xmlSize(id);
    return MemoryNeeds.canCopy(size) ? MemoryNeeds.toCopy(size) : 0;
  }

  private static void send(Context http, byte[] file) throws IOException {
    http.res().setContentLength(file.length);
    http.res().getOutputStream().write(file);
  }

  public void csv(Context http) throws IOException {
    JobFilter filter =
        FilterParameters.read(Parameters.ofQuery(http).only(FilterParameters.NAMES), operations);
    String name = fileName(Objects.toString(filter.batch(), "jobs"));
    sendCsv(
        http,
        name,
        out -> operations.search().forEachWithReference(filter, new JobsCsv(out)::write));
  }

  static void sendCsv(Context http, String name, Consumer<Writer> lines) throws IOException {
    http.contentType("text/csv; charset=utf-8")
        .header("Content-Disposition", disposition("attachment", name + ".csv"));
    var out = new BufferedWriter(new OutputStreamWriter(http.res().getOutputStream(), UTF_8));
    try {
      lines.accept(out);
      out.flush();
    } catch (QueueException | UncheckedIOException failure) {
      if (http.res().isCommitted()) {
        http.res().sendError(-1); // Jetty cuts the line, so half a file cannot pass for the whole.
        return;
      }
      http.res().resetBuffer();
      throw failure;
    }
  }
}

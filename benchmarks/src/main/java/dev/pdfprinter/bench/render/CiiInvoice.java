package dev.pdfprinter.bench.render;

import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.render.job.Renderer;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.mustangproject.ZUGFeRD.ZUGFeRDVisualizer;

/** From CII to PDF. PDF Printer also validates, tags, and embeds the XML; Mustang only draws. */
public final class CiiInvoice {
  private record Way(String name, Function<String, byte[]> printing) {
    byte[] pdfOf(String xml) {
      return printing.apply(xml);
    }
  }

  private CiiInvoice() {}

  public static void measure(Run run, Report report) throws Exception {
    var invoices = RealInvoices.of("cii");
    List<String> documents = invoices.documents().stream().limit(run.size(100, 1)).toList();
    Renderer renderer = Renderer.builder().build();
    var visualizer = new ZUGFeRDVisualizer(); // It keeps its compiled stylesheets.
    var ours = new Way("PDF Printer", xml -> renderer.render(xml, null).pdf());
    var mustang = new Way("Mustang", xml -> visualizer.toPDF(xml, ZUGFeRDVisualizer.Language.EN));
    List<Way> ways = List.of(ours, mustang);

    for (Way way : ways) {
      for (String xml : documents) {
        PdfCheck.says(way.name(), way.pdfOf(xml), RealInvoices.essentials(xml));
      }
    }
    Turns.take(run.size(10, 1), ways, way -> time(way, documents, run.seconds(4)));
    var times = Turns.take(run.size(5, 1), ways, way -> time(way, documents, run.seconds(1)));
    report.ratio(
        "CII invoice, from XML to PDF",
        times.of(ours).in(" ms"),
        "Mustang, " + times.of(mustang).in(" ms"),
        times.of(mustang).over(times.of(ours)),
        30);
    report.note("CII: the mean of " + invoices.origin() + ".");
  }

  private static double time(Way way, List<String> documents, Duration length) throws Exception {
    return Turns.meanMillis(length, () -> documents.forEach(way::pdfOf)) / documents.size();
  }
}

package dev.pdfprinter.bench.render;

import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The same invoice from every renderer, on one thread, beside the fastest peer at each size. */
public final class Invoices {
  private final Run run;
  private final Report report;
  private final boolean tagged;
  private final List<Contender> ours;
  private final List<Contender> peers;
  private final List<Contender> all = new ArrayList<>();
  private final BarChart chart;

  private Invoices(Run run, Report report, boolean tagged, List<Contender> peers) throws Exception {
    this.run = run;
    this.report = report;
    this.tagged = tagged;
    this.ours = List.of(Ours.fromLayout(tagged), Ours.throughType(run.scratch(), tagged));
    this.peers = peers;
    this.chart =
        new BarChart(
            "Time for one invoice, %s (shorter is better)"
                .formatted(tagged ? "PDF/A-3b with tags" : "untagged"),
            " ms");
    all.addAll(ours);
    all.addAll(peers);
  }

  public static void untagged(Run run, Report report) throws Exception {
    var fonts = PeerFonts.in(run.scratch());
    var fop = new ApacheFop(fonts, false).contender();
    var peers = List.of(fop, Jasper.contender(fonts), OpenHtml.contender(fonts));
    new Invoices(run, report, false, peers).measure("invoices", 5, 4);
  }

  public static void tagged(Run run, Report report) throws Exception {
    var fop = new ApacheFop(PeerFonts.in(run.scratch()), true).contender();
    new Invoices(run, report, true, List.of(fop)).measure("tagged", 5, 5);
  }

  private void measure(String name, int targetWhenShort, int target) throws Exception {
    // PDF Printer's two ways share most of their code, and so share one peer's time to warm up.
    for (Invoice invoice : List.of(Invoice.of(200), Invoice.of(20))) {
      Turns.take(
          run.size(4, 1),
          all,
          contender -> time(contender, invoice, run.seconds(ours.contains(contender) ? 1 : 2)));
    }
    compare(20, targetWhenShort);
    compare(200, target);
    compare(run.size(10_000, 300), target);
    report.chart(name, chart.draw());
  }

  private void compare(int lines, int target) throws Exception {
    Invoice invoice = Invoice.of(lines);
    String size = String.format(Locale.ROOT, "%,d lines", lines);
    List<String> outputs = new ArrayList<>();
    for (Contender contender : all) {
      byte[] pdf = contender.printing().pdfOf(invoice);
      int pages = PdfCheck.invoice(contender.name(), pdf, invoice, tagged);
      outputs.add("%s %d and %d kB".formatted(contender, pages, pdf.length / 1000));
    }
    int rounds = run.size(tagged && lines > 200 ? 3 : 5, 1); // FOP takes long over those.
    Figures<Contender> times =
        Turns.take(rounds, all, contender -> time(contender, invoice, run.seconds(0.3)));
    chart.group(size, times.all());

    Contender best =
        peers.stream().min(Comparator.comparing(peer -> times.of(peer).median())).orElseThrow();
    String work = (tagged ? "Tagged invoice, " : "Invoice, ") + size;
    for (Contender way : ours) {
      report.ratio(
          work + way.name().replace("PDF Printer ", ", ").replace("PDF Printer", ""),
          times.of(way).in(" ms"),
          best + ", " + times.of(best).in(" ms"),
          times.of(best).over(times.of(way)),
          target);
    }
    report.note(work + ", pages and size: " + String.join("; ", outputs) + ".");
  }

  private static double time(Contender contender, Invoice invoice, Duration length)
      throws Exception {
    return Turns.meanMillis(length, () -> contender.printing().pdfOf(invoice));
  }
}

package dev.pdfprinter.bench.render;

import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The same invoice from every renderer, on one thread, beside the fastest peer at each size. */
public final class Invoices {
  private static final int TARGET = 5;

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
    var peers = List.of(fop, Jasper.contender(fonts, false), new OpenHtml(fonts).contender(false));
    new Invoices(run, report, false, peers).measure("invoices");
  }

  public static void tagged(Run run, Report report) throws Exception {
    var fonts = PeerFonts.in(run.scratch());
    var fop = new ApacheFop(fonts, true).contender();
    var peers =
        new ArrayList<>(
            List.of(fop, Jasper.contender(fonts, true), new OpenHtml(fonts).contender(true)));
    if (Processes.isOnPath("typst")) {
      peers.add(Typst.contender(run.scratch()));
    } else {
      report.note("Typst was left out: `typst` is not on the path.");
    }
    new Invoices(run, report, true, peers).measure("tagged");
  }

  private void measure(String name) throws Exception {
    // PDF Printer's two ways share most of their code, and so share one peer's time to warm up.
    for (Invoice invoice : List.of(Invoice.of(200), Invoice.of(20))) {
      Turns.take(
          run.size(4, 1),
          all,
          contender -> time(contender, invoice, run.seconds(ours.contains(contender) ? 1 : 2)));
    }
    compare(20);
    compare(200);
    int most = run.size(10_000, 300);
    compare(most);
    report.chart(name, chart.draw());
    Profiler.record(
        run,
        report,
        name + ", the longest with XSD and XSLT",
        ProcessHandle.current(),
        () -> time(ours.get(1), Invoice.of(most), run.seconds(5)));
  }

  private void compare(int lines) throws Exception {
    Invoice invoice = Invoice.of(lines);
    String size = String.format(Locale.ROOT, "%,d lines", lines);
    Map<Contender, String> outputs = new LinkedHashMap<>();
    for (Contender contender : all) {
      byte[] pdf = contender.printing().pdfOf(invoice);
      int pages = PdfCheck.invoice(contender.name(), pdf, invoice, tagged);
      outputs.put(contender, "%d and %d kB".formatted(pages, pdf.length / 1000));
    }
    int rounds = run.size(lines > 200 ? 3 : 5, 1); // Some peers take seconds for one.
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
          TARGET);
    }
    outputs.replaceAll((who, output) -> who + " " + times.of(who).in(" ms, ") + output);
    report.note(work + ", time, pages and size: " + String.join("; ", outputs.values()) + ".");
  }

  private static double time(Contender contender, Invoice invoice, Duration length)
      throws Exception {
    return contender.timing().meanMillis(invoice, length);
  }
}

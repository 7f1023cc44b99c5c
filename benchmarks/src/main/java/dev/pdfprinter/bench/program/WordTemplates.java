package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.render.PdfCheck;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.render.job.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** Word templates beside a warm LibreOffice, and a long table in a small heap. */
public final class WordTemplates {
  /** May name a folder of further templates, each a NAME.docx with a NAME.xml. */
  private static final String MORE = "WORD_TEMPLATES";

  private static final int TARGET = 50;
  private static final double LEAST_SHARED_WORDS = 0.9;
  private static final String LINE =
      "<line><name>Item %d</name><quantity>3</quantity><price>1.25</price><amount>3.75</amount></line>";

  private record Design(String name, Path docx, Path job) {}

  private WordTemplates() {}

  public static void measure(Run run, Report report) throws Exception {
    List<Design> designs = designs();
    Path types = run.scratch().resolve("types");
    for (Design design : designs) {
      Path type = Files.createDirectories(types.resolve(design.name()));
      Files.copy(design.docx(), type.resolve("template.docx"));
      Files.writeString(type.resolve("type.yaml"), "template: template.docx");
    }
    Renderer renderer = Renderer.builder().typesDir(types).build();
    warmUp(run, renderer, designs);
    longTable(run, report, renderer, designs.get(0));
    if (!Processes.isOnPath("soffice")) {
      report.note(
          "Word templates were not compared with LibreOffice: `soffice` is not on the path.");
      return;
    }
    var office = new LibreOffice(run.scratch().resolve("office"));
    for (Design design : designs) {
      besideOffice(run, report, renderer, office, design);
    }
  }

  /** By count and not by time, so that a busy machine does not leave the code half compiled. */
  private static void warmUp(Run run, Renderer renderer, List<Design> designs) throws IOException {
    for (int i = 0; i < run.size(20_000, 3); i++) {
      Design design = designs.get(i % designs.size());
      renderer.render(Files.readString(design.job()), design.name());
    }
  }

  private static List<Design> designs() throws IOException {
    var designs = new ArrayList<Design>();
    for (String name : List.of("invoice", "reminder", "certificate")) {
      Path example = Path.of("examples", name);
      Path sample = filesIn(example.resolve("samples"), ".xml").get(0);
      designs.add(new Design(name, example.resolve(name + ".docx"), sample));
    }
    String more = System.getenv(MORE);
    for (Path docx : more == null ? List.<Path>of() : filesIn(Path.of(more), ".docx")) {
      String name = docx.getFileName().toString().replace(".docx", "");
      designs.add(new Design(name, docx, docx.resolveSibling(name + ".xml")));
    }
    return designs;
  }

  private static List<Path> filesIn(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  private static void besideOffice(
      Run run, Report report, Renderer renderer, LibreOffice office, Design design)
      throws Exception {
    String xml = Files.readString(design.job());
    byte[] filled = FilledDocx.of(design.docx(), design.job());
    Callable<Double> ours =
        () -> Turns.meanMillis(run.seconds(1), () -> renderer.render(xml, design.name()));
    Callable<Double> theirs = () -> office.meanMillis(filled, run.size(10, 1));
    Figures<Callable<Double>> times =
        Turns.take(run.size(3, 1), List.of(ours, theirs), Callable::call);

    Set<String> ourWords = wordsOf(renderer.render(xml, design.name()).pdf());
    Set<String> theirWords = wordsOf(office.lastPdf());
    long shared = ourWords.stream().filter(theirWords::contains).count();
    Check.that(
        shared >= LEAST_SHARED_WORDS * Math.max(ourWords.size(), theirWords.size()),
        "The two PDFs of " + design.name() + " say different things");
    report.ratio(
        "Word template " + design.name(),
        times.of(ours).in(" ms"),
        "LibreOffice, " + times.of(theirs).in(" ms"),
        times.of(theirs).over(times.of(ours)),
        TARGET);
  }

  private static Set<String> wordsOf(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return Set.copyOf(List.of(new PDFTextStripper().getText(document).split("(?U)\\s+", 0)));
    }
  }

  private static void longTable(Run run, Report report, Renderer renderer, Design invoice)
      throws Exception {
    int most = run.size(10_000, 100);
    var jobs = new LinkedHashMap<Integer, String>();
    for (int rows : List.of(most / 10, most / 2, most)) {
      String lines =
          IntStream.rangeClosed(1, rows).mapToObj(LINE::formatted).collect(Collectors.joining());
      jobs.put(rows, Files.readString(invoice.job()).replaceFirst("(?s)<line>.*</line>", lines));
    }
    Turns.Turn<Integer> turn =
        rows -> Turns.millis(() -> renderer.render(jobs.getOrDefault(rows, ""), invoice.name()));
    Turns.take(run.size(2, 1), List.copyOf(jobs.keySet()), turn);
    Figures<Integer> times = Turns.take(run.size(5, 1), List.copyOf(jobs.keySet()), turn);
    for (int rows : jobs.keySet()) {
      Sample perRow = times.of(rows).map(millis -> millis * 1000 / rows);
      report.note(
          "A Word table of %,d rows takes %s, which is %s a row."
              .formatted(rows, times.of(rows).in(" ms"), perRow.withSpread(" µs")));
    }

    Files.writeString(run.scratch().resolve("long.xml"), jobs.getOrDefault(most, ""));
    new Installation(run.scratch())
        .javaOptions("-Xmx256m")
        .run("render", "long.xml", "--type", invoice.name(), "-o", "long.pdf");
    byte[] pdf = Files.readAllBytes(run.scratch().resolve("long.pdf"));
    PdfCheck.says("render", pdf, List.of("Item 1", "Item " + most, "Total to pay"));
    String work = "Word table of %s rows, with tags".formatted(Sample.format(most));
    report.figure(work, "Renders with `-Xmx256m`", "256 MB", true); // Or the benchmark has failed.
  }
}

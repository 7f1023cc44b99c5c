package dev.pdfprinter.bench.report;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.pdfprinter.bench.measure.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One benchmark's rows and notes. Each is on disk at once, and replaces the last run's. */
public final class Report {
  private final Path folder;
  private final Path lines;

  public Report(Path folder, String benchmark) throws IOException {
    this.folder = folder;
    this.lines = Files.writeString(folder.resolve(benchmark + ".txt"), "");
  }

  /** A row for a target of being so many times as fast. */
  public void ratio(String work, String ours, String beside, Sample ratio, int target)
      throws IOException {
    row(work, ours, beside, ratio.withSpread("x"), target + "x", ratio.median() >= target);
  }

  /** A row for a target that involves no peer. */
  public void figure(String work, String ours, String target, boolean met) throws IOException {
    row(work, ours, "", "", target, met);
  }

  public void row(String work, String ours, String beside, String ratio, String target, boolean met)
      throws IOException {
    add(
        "| "
            + String.join(" | ", work, ours, beside, ratio, target, met ? "yes" : "**no**")
            + " |");
  }

  public void note(String sentence) throws IOException {
    add("- " + sentence);
  }

  public void chart(String name, String svg) throws IOException {
    Files.writeString(file(name + ".svg"), svg);
  }

  /** Keeps what a contender made, for a look. */
  public void keep(String name, byte[] content) throws IOException {
    Files.write(Files.createDirectories(file("samples")).resolve(name), content);
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  private void add(String line) throws IOException {
    System.out.println(line);
    Files.writeString(lines, line + "\n", APPEND);
  }

  /** Writes {@code results.md} from the latest run of each benchmark. */
  public static void gather(Path folder, List<String> benchmarks) throws IOException {
    List<String> all = new ArrayList<>();
    for (String benchmark : benchmarks) {
      Path file = folder.resolve(benchmark + ".txt");
      if (Files.exists(file)) {
        all.addAll(Files.readAllLines(file));
      }
    }
    List<String> page = new ArrayList<>(List.of("# Results", "", machine(), ""));
    page.add("| Work | PDF Printer | Beside | Ratio (lowest to highest) | Target | Met |");
    page.add("| --- | --- | --- | --- | --- | --- |");
    all.stream().filter(line -> line.startsWith("|")).forEach(page::add);
    page.add("");
    all.stream().filter(line -> line.startsWith("-")).forEach(page::add);
    try (Stream<Path> files = Files.list(folder)) {
      files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".svg"))
          .sorted()
          .forEach(name -> page.add("\n![](" + name + ")"));
    }
    Files.write(folder.resolve("results.md"), page);
  }

  private static String machine() throws IOException {
    Path cpuInfo = Path.of("/proc/cpuinfo");
    String processor =
        (Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    return "%d cores (%s), %s, Java %s."
        .formatted(
            Runtime.getRuntime().availableProcessors(),
            processor,
            System.getProperty("os.name"),
            System.getProperty("java.version"));
  }
}

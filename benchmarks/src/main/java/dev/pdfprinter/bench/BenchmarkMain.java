package dev.pdfprinter.bench;

import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The command line of {@code benchmarks/run}. It runs in the checkout's root. */
public final class BenchmarkMain {
  private static final String USAGE =
      """
      Usage: benchmarks/run [--smoke] [--profile] [--jvm=OPTIONS]... [NAME...]

        --smoke        Tiny sizes: shows that everything works, and measures nothing of use.
        --profile      Also says where the processor time goes.
        --jvm=OPTIONS  A set of Java options for options or peer-options to try, in place of
                       the usual ones. Give it once for each set.

      Results go to benchmarks/target/results, with the pipelines' PDFs in samples. Typst and
      LibreOffice take part if typst and soffice are on the path. The times are for two cores.
      """;
  private static final String HEADLINE = "headline";
  private static final String JVM = "--jvm=";

  private BenchmarkMain() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    var names = new ArrayList<>(List.of(args));
    boolean smoke = names.remove("--smoke");
    boolean profile = names.remove("--profile");
    List<String> jvmOptions =
        names.stream()
            .filter(name -> name.startsWith(JVM))
            .map(set -> set.substring(JVM.length()))
            .toList();
    names.removeIf(name -> name.startsWith(JVM));
    if (names.remove(HEADLINE)) {
      Benchmark.HEADLINE.forEach(benchmark -> names.add(benchmark.label()));
    }
    List<String> known = Stream.of(Benchmark.values()).map(Benchmark::label).toList();
    if (!known.containsAll(names)) {
      printHelp();
      System.exit(names.contains("--help") ? 0 : 2);
    }

    // Figures that a profiler or tiny sizes have bent never mix with the real ones.
    Path results = Path.of("benchmarks/target", smoke ? "smoke" : profile ? "profiled" : "results");
    Files.createDirectories(results);
    List<String> failed = new ArrayList<>();
    for (Benchmark benchmark : Benchmark.values()) {
      if (names.isEmpty()
          ? !Benchmark.ON_REQUEST.contains(benchmark)
          : names.contains(benchmark.label())) {
        if (!fork(benchmark, results, smoke, profile, jvmOptions)) {
          failed.add(benchmark.label());
        }
        Report.gather(results, known);
      }
    }
    System.out.println("The table and the charts are in " + results);
    if (!failed.isEmpty()) {
      System.err.println("Failed: " + String.join(", ", failed));
      System.exit(1);
    }
  }

  private static void printHelp() {
    System.out.print(USAGE);
    Predicate<Benchmark> headline = Benchmark.HEADLINE::contains;
    Predicate<Benchmark> onRequest = Benchmark.ON_REQUEST::contains;
    list("The name " + HEADLINE + " stands for these, which take about 20 minutes:", headline);
    list("Without names, these run as well, in about 10 more:", headline.or(onRequest).negate());
    list("These run only when they are named. The last two take about 8 minutes each:", onRequest);
  }

  private static void list(String heading, Predicate<Benchmark> which) {
    System.out.printf("%n%s%n", heading);
    Stream.of(Benchmark.values())
        .filter(which)
        .forEach(one -> System.out.printf("  %-13s %s%n", one.label(), one.description()));
  }

  private static boolean fork(
      Benchmark benchmark, Path results, boolean smoke, boolean profile, List<String> jvmOptions)
      throws IOException, InterruptedException {
    System.out.printf("== %s: %s%n", benchmark.label(), benchmark.description());
    long start = System.nanoTime();
    Path scratch = Files.createTempDirectory(results.toAbsolutePath(), "scratch");
    var command = new ArrayList<>(List.of(Run.java(), "-Xmx3g", "-Djava.awt.headless=true"));
    command.addAll(Profiler.javaOptions(profile));
    command.addAll(List.of(Benchmark.class.getName(), benchmark.name(), results.toString()));
    command.addAll(List.of(scratch.toString(), "" + smoke, "" + profile));
    command.addAll(jvmOptions);
    boolean passed = new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    if (!passed) {
      new Report(results, benchmark.label()).note("`" + benchmark.label() + "` failed.");
    }
    delete(scratch);
    System.out.printf("   took %d s%n", (System.nanoTime() - start) / 1_000_000_000);
    return passed;
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}

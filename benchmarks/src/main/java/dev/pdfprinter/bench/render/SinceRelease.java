package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The built-in UBL invoice from today's code and from the last release, each in its own JVM. */
public final class SinceRelease {
  private static final String COMMIT = "ea332fb";
  private static final Path RELEASE = Path.of("benchmarks/target/release-" + COMMIT);
  private static final String PROGRAM = "app/target/pdf-printer";

  /** A {@link RenderLoop} on one version's jars, and the folder of its files. */
  private record Version(Process process, Path folder) {
    void begin(Duration length) throws IOException {
      process.outputWriter(UTF_8).append(length.toMillis() + "\n").flush();
    }

    double millis() throws IOException {
      String answer = process.inputReader(UTF_8).readLine();
      Check.that(answer != null, "The renderer in " + folder + " has ended");
      return Double.parseDouble(answer);
    }

    double millisOver(Duration length) throws IOException {
      begin(length);
      return millis();
    }
  }

  private SinceRelease() {}

  public static void measure(Run run, Report report) throws Exception {
    if (!buildRelease()) {
      report.note("The release was skipped: this checkout's history lacks " + COMMIT + ".");
      return;
    }
    var invoices = RealInvoices.of("ubl");
    Version today = start(run, "today", Path.of(PROGRAM), invoices);
    Version release = start(run, "release", RELEASE.resolve(PROGRAM), invoices);
    List<Version> both = List.of(today, release);

    for (Version version : both) {
      version.begin(run.seconds(35)); // They warm up at the same time.
    }
    for (Version version : both) {
      version.millis();
      for (int number = 0; number < invoices.documents().size(); number++) {
        Path pdf = version.folder().resolve(number + ".xml.pdf");
        List<String> essentials = RealInvoices.essentials(invoices.documents().get(number));
        PdfCheck.says(pdf.toString(), Files.readAllBytes(pdf), essentials);
      }
    }
    var times =
        Turns.takeMany(
            run.size(5, 1), run.size(5, 1), both, version -> version.millisOver(run.seconds(0.4)));
    report.ratio(
        "Rendering the built-in UBL invoice",
        times.of(today).in(" ms"),
        "Release " + COMMIT + ", " + times.of(release).in(" ms"),
        times.of(release).over(times.of(today)),
        2);
    report.note("Against the release: thread CPU time, the mean of " + invoices.origin() + ".");
    Profiler.record(
        run,
        report,
        "the built-in UBL invoice",
        today.process().toHandle(),
        () -> today.millisOver(run.seconds(6)));
  }

  /** Builds it from the history, once. Returns whether the history has it. */
  private static boolean buildRelease() throws IOException, InterruptedException {
    if (Files.isExecutable(RELEASE.resolve(PROGRAM + "/bin/pdf-printer"))) {
      return true;
    } else if (shell("git cat-file -e $0 2>/dev/null") != 0) {
      return false;
    }
    String build = "mkdir -p $1 && git archive $0 | tar -x -C $1 && $1/pdf-printer --version";
    Check.equal(shell(build), 0, "The exit status of the release's build");
    return true;
  }

  private static int shell(String script) throws IOException, InterruptedException {
    var builder = new ProcessBuilder("sh", "-c", script, COMMIT, RELEASE.toString()).inheritIO();
    builder.environment().remove("CLASSPATH");
    return Processes.start(builder).waitFor();
  }

  /** Both have the options of today's worker, so that the ratio is the code's alone. */
  private static Version start(Run run, String name, Path program, RealInvoices invoices)
      throws IOException {
    var command = new ArrayList<>(List.of(Run.java(), "-Xmx256m", Run.WORKER_OPTIONS));
    command.addAll(Profiler.javaOptions(run.profile()));
    String jars = program.resolve("lib") + "/*" + File.pathSeparator + "benchmarks/target/classes";
    command.addAll(List.of("-Djava.awt.headless=true", "-cp", jars, RenderLoop.class.getName()));
    Path folder = Files.createDirectories(run.scratch().resolve(name));
    for (int number = 0; number < invoices.documents().size(); number++) {
      Path file = folder.resolve(number + ".xml");
      command.add(Files.writeString(file, invoices.documents().get(number)).toString());
    }
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    return new Version(Processes.start(builder), folder);
  }
}

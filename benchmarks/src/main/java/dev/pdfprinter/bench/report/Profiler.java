package dev.pdfprinter.bench.report;

import com.sun.tools.attach.VirtualMachine;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Samples a running JVM with async-profiler. Unlike JFR, that also sees the time in the kernel, in
 * native libraries, in the compiler and in the collector.
 */
public final class Profiler {
  private Profiler() {}

  /** In a run with {@code --profile}, does the work and reports where the process's time went. */
  public static void record(
      Run run, Report report, String title, ProcessHandle process, Turns.Work work)
      throws Exception {
    if (!run.profile()) {
      return;
    }
    String name = title.toLowerCase(Locale.ROOT).replace(",", "").replaceAll("\\W+", "-");
    Path stacks = report.file(name + ".collapsed").toAbsolutePath();
    String library = library(run).toString();
    VirtualMachine jvm = VirtualMachine.attach(String.valueOf(process.pid()));
    try {
      jvm.loadAgentPath(library, "start,event=cpu,interval=2ms,loglevel=error");
      work.run();
      jvm.loadAgentPath(library, "stop,collapsed,file=" + stacks);
    } finally {
      jvm.detach();
    }
    var profile = new Profile(Files.readAllLines(stacks));
    Files.writeString(report.file(name + ".profile"), profile.details());
    report.note("Profile of %s (`%s.profile`): %s.".formatted(title, name, profile.summary()));
  }

  /** What a JVM needs from its start, so that inlined methods get their own samples. */
  public static List<String> javaOptions(boolean profile) {
    return profile
        ? List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+DebugNonSafepoints",
            "-Djdk.attach.allowAttachSelf")
        : List.of();
  }

  private static Path library(Run run) throws IOException {
    Path file = run.scratch().resolve("libasyncProfiler.so");
    if (!Files.exists(file)) {
      String linux = System.getProperty("os.arch").equals("aarch64") ? "linux-arm64" : "linux-x64";
      String platform = System.getProperty("os.name").startsWith("Mac") ? "macos" : linux;
      try (InputStream in =
          Profiler.class.getResourceAsStream("/" + platform + "/" + file.getFileName())) {
        Files.copy(Objects.requireNonNull(in), file);
      }
    }
    return file;
  }
}

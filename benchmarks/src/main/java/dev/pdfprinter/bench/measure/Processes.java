package dev.pdfprinter.bench.measure;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** The processes that a benchmark starts. */
public final class Processes {
  private Processes() {}

  /** The process ends with this JVM at the latest. */
  public static Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    return process;
  }

  public static boolean isOnPath(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, 0))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }

  /** Of all its threads so far, in the kernel too. */
  public static Duration processorTime(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  /** The part of it that a JVM's compilers took. Only Linux tells, and elsewhere it is zero. */
  public static Duration compilerTime(ProcessHandle jvm) {
    File[] threads = new File("/proc/" + jvm.pid() + "/task").listFiles();
    return Stream.of(threads == null ? new File[0] : threads)
        .map(thread -> timeIfCompiler(thread.toPath()))
        .reduce(Duration.ZERO, Duration::plus);
  }

  private static Duration timeIfCompiler(Path thread) {
    try {
      return Files.readString(thread.resolve("comm")).contains("CompilerThre")
          ? Duration.ofNanos(
              Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]))
          : Duration.ZERO;
    } catch (IOException threadHasEnded) {
      return Duration.ZERO;
    }
  }
}

package dev.pdfprinter.bench.measure;

import java.io.IOException;
import java.time.Duration;

/** The processes that a benchmark starts. */
public final class Processes {
  private Processes() {}

  /** The process ends with this JVM at the latest. */
  public static Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    return process;
  }

  /** Of all its threads so far, in the kernel too. */
  public static Duration processorTime(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }
}

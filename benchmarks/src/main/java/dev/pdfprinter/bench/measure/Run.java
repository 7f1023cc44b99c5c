package dev.pdfprinter.bench.measure;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How a benchmark is to run.
 *
 * @param scratch an empty folder, which is deleted afterwards
 * @param jvmOptions the sets of Java options that the command line wants compared
 */
public record Run(boolean smoke, boolean profile, Path scratch, List<String> jvmOptions) {
  public static final Path WORKER_OPTIONS_FILE =
      Path.of("app/src/dist/conf/jvm/worker.options").toAbsolutePath();

  /** The options that PDF Printer's launcher gives a worker, as an argument for {@code java}. */
  public static final String WORKER_OPTIONS = "@" + WORKER_OPTIONS_FILE;

  public int size(int real, int tiny) {
    return smoke ? tiny : real;
  }

  public Duration seconds(double real) {
    return Duration.ofMillis(Math.round(real * (smoke ? 20 : 1000)));
  }

  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}

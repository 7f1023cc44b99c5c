package dev.pdfprinter.bench.measure;

import java.nio.file.Path;
import java.time.Duration;

/**
 * How a benchmark is to run.
 *
 * @param scratch an empty folder, which is deleted afterwards
 */
public record Run(boolean smoke, boolean profile, Path scratch) {
  /** The options that PDF Printer's launcher gives a worker, as an argument for {@code java}. */
  public static final String WORKER_OPTIONS =
      "@" + Path.of("app/src/dist/conf/jvm/worker.options").toAbsolutePath();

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

package dev.pdfprinter.bench.measure;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How a benchmark is to run.
 *
 * @param scratch an empty folder, which is deleted afterwards
 */
public record Run(boolean smoke, boolean profile, Path scratch) {
  /** The file in {@link #scratch} from which a profile is made. */
  public static final String RECORDING = "recording.jfr";

  public int size(int real, int tiny) {
    return smoke ? tiny : real;
  }

  public Duration seconds(double real) {
    return Duration.ofMillis(Math.round(real * (smoke ? 20 : 1000)));
  }

  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  public static List<String> recordingOptions(Path file) {
    return List.of(
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+DebugNonSafepoints",
        "-XX:FlightRecorderOptions=stackdepth=512",
        "-XX:StartFlightRecording=settings=profile,filename=" + file);
  }
}

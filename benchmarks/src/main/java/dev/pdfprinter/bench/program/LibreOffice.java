package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Converts Word files with {@code soffice}, which must be on the path. */
final class LibreOffice {
  private static final int WARM_UP = 5;

  private final Path folder;

  LibreOffice(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  /**
   * The mean milliseconds for one file. One process converts them all, and the time is taken from
   * when the PDFs were written, so its start and its first few files do not count.
   */
  double meanMillis(byte[] docx, int files) throws IOException, InterruptedException {
    String profile = "-env:UserInstallation=" + folder.resolve("profile").toUri();
    var command = new ArrayList<>(List.of("soffice", profile, "--headless", "--convert-to", "pdf"));
    for (int i = 1; i <= WARM_UP + files; i++) {
      Files.deleteIfExists(pdf(i));
      command.add(Files.write(folder.resolve(i + ".docx"), docx).toString());
    }
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    Process office = Processes.start(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD));
    Check.equal(office.waitFor(), 0, "LibreOffice's exit status");
    Duration taken = Duration.between(written(WARM_UP), written(WARM_UP + files));
    return taken.toNanos() / 1e6 / files;
  }

  /** One of the PDFs that were last made. */
  byte[] lastPdf() throws IOException {
    return Files.readAllBytes(pdf(WARM_UP));
  }

  private Instant written(int file) throws IOException {
    return Files.getLastModifiedTime(pdf(file)).toInstant();
  }

  private Path pdf(int file) {
    return folder.resolve(file + ".pdf");
  }
}

package dev.pdfprinter.it.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are in the checkout under test. */
public final class Checkout {
  public static final Path ROOT =
      Path.of(System.getProperty("checkout", "..")).toAbsolutePath().normalize();

  /** The packaged program's start script. */
  public static final Path PROGRAM = ROOT.resolve("app/target/pdf-printer/bin/pdf-printer");

  private Checkout() {}

  /** The real documents that may lie beside the checkout. Skips the test if they do not. */
  public static Path corpus() {
    Path corpus = ROOT.resolveSibling("shared/corpus");
    assumeTrue(Files.isDirectory(corpus), corpus + " is not there.");
    return corpus;
  }
}

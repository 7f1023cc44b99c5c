package dev.pdfprinter.app.cli;

import picocli.CommandLine.Option;

/** Mixed into every command that reads. */
final class JsonOption {
  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean wanted;

  boolean wanted() {
    return wanted;
  }
}

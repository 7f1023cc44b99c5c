package dev.pdfprinter.app.cli;

import picocli.CommandLine.Option;

/** Mixed into every command that writes to the history. */
final class OperatorName {
  @Option(
      names = "--operator",
      paramLabel = "NAME",
      description = "Your name for the history (default: your login).")
  private String name = System.getProperty("user.name", "unknown");

  String get() {
    return name;
  }
}

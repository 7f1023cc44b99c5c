package dev.pdfprinter.app.cli;

/** Ends a command with a sentence on standard error and one of the {@link ExitStatus} values. */
final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  CommandFailure(int status, String sentence) {
    super(sentence);
    this.status = status;
  }

  int status() {
    return status;
  }
}

package dev.pdfprinter.app.cli;

/** What the process exits with. Scripts rely on these numbers. */
final class ExitStatus {
  static final int DONE = 0;

  /** A document, a check or a server failed. */
  static final int FAILED = 1;

  /** Wrong usage or settings. */
  static final int USAGE = 2;

  static final int WAIT_RAN_OUT = 3;

  private ExitStatus() {}
}

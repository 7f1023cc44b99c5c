package dev.pdfprinter.render.data;

/** A data source cannot be reached. That is an outage, and no fault of the job. */
public final class SourceDownException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String source;

  SourceDownException(String source, String reason, Throwable cause) {
    super("The data source %s cannot be reached: %s".formatted(source, reason), cause);
    this.source = source;
  }

  /** The data source's name, which is {@code queue} for the default one. */
  public String source() {
    return source;
  }
}

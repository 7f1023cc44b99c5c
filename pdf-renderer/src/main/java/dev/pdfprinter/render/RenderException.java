package dev.pdfprinter.render;

import org.jspecify.annotations.Nullable;

/** A document could not be made. The message gives the place, the cause and the remedy. */
public final class RenderException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What went wrong, by the names that {@code job_queue.error_code} uses. */
  public enum Code {
    /** The XML is malformed or breaks its schema. */
    INVALID_XML,
    /** No document type has the given name or takes the root element. */
    UNKNOWN_TYPE,
    /** The input or the result is past a stated limit. */
    TOO_LARGE,
    /** A query of the document type failed. */
    LOAD_FAILED,
    /** The stylesheet failed, or its result cannot be drawn. */
    RENDER_FAILED,
    /** No font has one of the characters. */
    MISSING_GLYPH,
    /** The job's time ran out. */
    TIMED_OUT
  }

  private final Code code;
  private final boolean passing;

  public RenderException(Code code, String message) {
    this(code, message, null);
  }

  public RenderException(Code code, String message, @Nullable Throwable cause) {
    this(code, message, cause, false);
  }

  private RenderException(Code code, String message, @Nullable Throwable cause, boolean passing) {
    super(message, cause);
    this.code = code;
    this.passing = passing;
  }

  /** A failure that may not happen again, such as a query that lost a deadlock. */
  public static RenderException passing(Code code, String message, @Nullable Throwable cause) {
    return new RenderException(code, message, cause, true);
  }

  /** Whether the same job may succeed if it is simply tried again. */
  public boolean isPassing() {
    return passing;
  }

  public Code code() {
    return code;
  }
}

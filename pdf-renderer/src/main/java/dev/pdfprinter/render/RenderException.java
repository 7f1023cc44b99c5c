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

  public RenderException(Code code, String message) {
    this(code, message, null);
  }

  public RenderException(Code code, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.code = code;
  }

  public Code code() {
    return code;
  }
}

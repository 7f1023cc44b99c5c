package dev.pdfprinter.app.operations;

import org.jspecify.annotations.Nullable;

/** An operation could not be done. The message is a sentence for the operator. */
public final class OperationException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Whose trouble it is. */
  public enum Kind {
    /** The operator gave a malformed value. */
    INVALID,
    /** There is no such job, or it has no PDF. */
    NOT_FOUND,
    /** The store is down, or has lost or changed the PDF. */
    STORE_FAILED
  }

  private final Kind kind;

  OperationException(Kind kind, String sentence, @Nullable Throwable cause) {
    super(sentence, cause);
    this.kind = kind;
  }

  static OperationException invalid(String sentence) {
    return new OperationException(Kind.INVALID, sentence, null);
  }

  static OperationException notFound(String sentence) {
    return new OperationException(Kind.NOT_FOUND, sentence, null);
  }

  public Kind kind() {
    return kind;
  }
}

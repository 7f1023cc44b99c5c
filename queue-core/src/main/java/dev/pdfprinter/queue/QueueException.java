package dev.pdfprinter.queue;

import org.jspecify.annotations.Nullable;

/** The queue's database could not do what was asked. The message is fit for an operator. */
public final class QueueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether trying the same again can help. */
  public enum Kind {
    /** The server is down, or the connection was lost. A commit may or may not have happened. */
    UNREACHABLE,
    /** The database refused a value, and will refuse it again. */
    REFUSED_VALUE,
    OTHER
  }

  private final Kind kind;

  public QueueException(String message) {
    this(Kind.OTHER, message, null);
  }

  public QueueException(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}

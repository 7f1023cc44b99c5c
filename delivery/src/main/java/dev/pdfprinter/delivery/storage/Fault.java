package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure that a target understands. Its message is a cause and a remedy. */
final class Fault extends IOException {
  private static final long serialVersionUID = 1L;

  private final Kind kind;

  private Fault(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  /** No document could be stored. */
  static Fault outage(String message, @Nullable Throwable cause) {
    return new Fault(Kind.OUTAGE, message, cause);
  }

  /** This path or document is refused. Whether all others are too, only a probe can tell. */
  static Fault refused(String message, @Nullable Throwable cause) {
    return new Fault(Kind.PERMANENT, message, cause);
  }

  static Fault denied(String reply, @Nullable Throwable cause) {
    return refused(
        "access is denied (%s). Let the account read and write there.".formatted(reply), cause);
  }

  static Fault full(String reply, @Nullable Throwable cause) {
    return outage("it is full (%s). Make room or raise the quota.".formatted(reply), cause);
  }

  static Fault badLogin(String reply, @Nullable Throwable cause) {
    return outage(
        "it refused the login (%s). Check storage.user and storage.password.".formatted(reply),
        cause);
  }

  Kind kind() {
    return kind;
  }
}

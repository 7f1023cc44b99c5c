package dev.pdfprinter.queue;

/**
 * What a {@code NEW} job waits for. The lane leads the claim's index, so that no claim scans a
 * backlog that it cannot take. Outside a pause, it is {@link #MAIL} exactly when the job has a
 * checkpoint.
 */
public enum Lane {
  RENDER(0),
  MAIL(1),
  PAUSED(2);

  private final int code;

  Lane(int code) {
    this.code = code;
  }

  /** The value in the {@code lane} column. */
  public int code() {
    return code;
  }
}

package dev.pdfprinter.render.job;

/**
 * What is refused as {@code TOO_LARGE}.
 *
 * @param xmlBytes the size of a job's XML in UTF-8, and of the data that its queries load
 * @param depth how deep its elements may nest
 */
public record Limits(long xmlBytes, int depth, int pages) {
  public static final Limits DEFAULT = new Limits(32L << 20, 100, 5_000);

  /** Checks that each limit leaves room for a document. */
  public Limits {
    if (xmlBytes < 1 || depth < 1 || pages < 1) {
      throw new IllegalArgumentException("Every limit must be at least 1.");
    }
  }
}

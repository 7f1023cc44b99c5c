package dev.pdfprinter.render.engine;

/** A finished PDF. */
public final class Pdf {
  private final byte[] bytes;
  private final int pages;

  Pdf(byte[] bytes, int pages) {
    this.bytes = bytes;
    this.pages = pages;
  }

  /** The file. It is not copied, and is the caller's to keep. */
  public byte[] bytes() {
    return bytes;
  }

  public int pages() {
    return pages;
  }
}

package dev.pdfprinter.render;

import dev.pdfprinter.render.RenderException.Code;

/** How much of the heap a document may take. Running out would take other jobs down with it. */
public final class Heap {
  private static final long SIZE = Runtime.getRuntime().maxMemory();

  /** As measured on an invoice's attachment, with room for the gaps between G1's large arrays. */
  private static final int BYTES_FOR_AN_INPUT_BYTE = 32;

  /** Of those, what stays in memory beside the layout: the text, its tree and the embedded copy. */
  private static final int BYTES_BESIDE_THE_LAYOUT = 5;

  private Heap() {}

  /** The most bytes that a job's XML and its loaded data may have together. */
  public static long mostInput() {
    return SIZE / BYTES_FOR_AN_INPUT_BYTE;
  }

  /** The bytes that a layout may take, when it is made from so many characters of input. */
  public static long roomForLayout(long input) {
    return Math.min(SIZE / 4 * 3, SIZE / 8 * 7 - input * BYTES_BESIDE_THE_LAYOUT);
  }

  /** The refusal of something, such as "The layout", that does not fit. */
  public static RenderException tooSmallFor(String what) {
    return new RenderException(
        Code.TOO_LARGE,
        "%s is too large for a heap of %s MB. Split the document, or give Java more memory with -Xmx."
            .formatted(what, SIZE >> 20));
  }
}

package dev.pdfprinter.render.model;

import dev.pdfprinter.render.DocumentMemory;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import org.xml.sax.Attributes;

/** Stops layout XML that is too large to bind. A stylesheet can make any amount from little. */
final class SizeGuard {
  private static final int MAX_DEPTH = 100;
  private static final long ELEMENTS_PER_PAGE = 300;
  private static final long CHARACTERS_PER_PAGE = 10_000;

  /**
   * The heap that an element takes at most until its PDF is finished, as measured on table cells.
   */
  private static final long TAGGED_ELEMENT_BYTES = 320;

  private static final long UNTAGGED_ELEMENT_BYTES = 170;
  private static final long CHARACTER_BYTES = 2;

  /** A low page limit must not refuse a dense page or a large attachment. */
  private static final int LEAST_PAGES = 5_000;

  private final int maxPages;
  private final long pages;
  private final DocumentMemory memory;
  private long elementBytes = TAGGED_ELEMENT_BYTES;
  private int depth;
  private long elements;
  private long characters;
  private int sections;

  SizeGuard(int maxPages, DocumentMemory memory) {
    this.memory = memory;
    this.maxPages = maxPages;
    this.pages = Math.max(maxPages, LEAST_PAGES);
  }

  void start(String name, Attributes attributes) {
    if (++depth > MAX_DEPTH) {
      throw tooLarge("nests elements more than %d deep. Flatten it.", MAX_DEPTH);
    }
    if (++elements > pages * ELEMENTS_PER_PAGE) {
      throw tooLarge(
          "has more than %d elements. Split the document, or raise limits.pages.",
          pages * ELEMENTS_PER_PAGE);
    }
    if (depth == 1) {
      String tagged = attributes.getValue("tagged");
      elementBytes =
          "false".equals(tagged) || "0".equals(tagged)
              ? UNTAGGED_ELEMENT_BYTES
              : TAGGED_ELEMENT_BYTES;
    } else if (depth == 2 && name.equals("section") && ++sections > maxPages) {
      throw tooLarge(
          "needs more than %d pages. Split the document, or raise limits.pages.", maxPages);
    }
    memory.addLayout(elementBytes);
  }

  void text(int length) {
    characters += length;
    if (characters > pages * CHARACTERS_PER_PAGE) {
      throw tooLarge(
          "has more than %d characters. Split the document, or raise limits.pages.",
          pages * CHARACTERS_PER_PAGE);
    }
    memory.addLayout(length * CHARACTER_BYTES);
  }

  void end() {
    depth--;
  }

  private static RenderException tooLarge(String problem, long limit) {
    return new RenderException(
        Code.TOO_LARGE, "The layout " + problem.replace("%d", Long.toString(limit)));
  }
}

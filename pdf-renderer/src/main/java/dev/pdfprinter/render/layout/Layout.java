package dev.pdfprinter.render.layout;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.layout.block.LayoutResources;
import dev.pdfprinter.render.layout.block.PageFields;
import dev.pdfprinter.render.layout.block.Scope;
import dev.pdfprinter.render.layout.page.Canvas;
import dev.pdfprinter.render.layout.page.Mark;
import dev.pdfprinter.render.layout.page.Page;
import dev.pdfprinter.render.layout.page.Tag;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.style.Lengths;
import dev.pdfprinter.render.style.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Turns a document into positioned pages. */
public final class Layout {
  /**
   * Pages wait in memory until their number is known. A document whose pages take more bytes than
   * this is laid out twice instead: once to count, or to be refused, and once to hand on each page
   * as it is made.
   */
  private static final long MAX_WAITING_BYTES = 32_000_000;

  /** Estimates, for a mark with its text and its tag, and for a shaped character. */
  private static final int MARK_BYTES = 150;

  private static final int SHAPED_BYTES = 100;

  private static final int MAX_ATTEMPTS = 6;

  private final Document document;
  private final Scope scope;
  private final int maxPages;
  private final List<Paginator.Slot> slots = new ArrayList<>();
  private final List<Canvas> bodies = new ArrayList<>();
  private long bodyBytes;

  private Layout(Document document, Style style, LayoutResources resources, int maxPages) {
    this.document = document;
    this.maxPages = maxPages;
    scope =
        new Scope(
            style,
            Place.ROOT,
            document.tagged() ? Tag.document() : null,
            PageFields.inBody(),
            resources);
  }

  /** Hands on the pages in order, and none before it is certain that all can be laid out. */
  public static void pages(
      Document document,
      Style style,
      LayoutResources resources,
      int maxPages,
      Consumer<Page> pages) {
    new Layout(document, style, resources, maxPages).run(pages);
  }

  /** "Page 1 of 100" may need a line more than "Page 1 of 1", which may in turn add pages. */
  private void run(Consumer<Page> pages) {
    int assumedCount = 1;
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      slots.clear();
      bodies.clear();
      bodyBytes = 0;
      new Paginator(document, scope, maxPages, assumedCount, this::keep).run();
      List<PageFurniture> furnished = furnish(assumedCount);
      boolean miscounted = scope.fields().showedCount() && assumedCount != slots.size();
      if (furnished.size() == slots.size() && !miscounted) {
        deliver(furnished, assumedCount, pages);
        return;
      }
      assumedCount = slots.size();
    }
    throw new RenderException(
        Code.RENDER_FAILED,
        "The height of a text keeps changing with the number of pages. Give page-count room to stay on its line.");
  }

  private void keep(Paginator.Slot slot, Canvas body) {
    slots.add(slot);
    bodyBytes += bytes(body);
    if (bodyBytes <= MAX_WAITING_BYTES) {
      bodies.add(body);
    } else {
      bodies.clear();
    }
  }

  private static long bytes(Canvas canvas) {
    long bytes =
        (long) MARK_BYTES * canvas.marks().size()
            + (long) MARK_BYTES
                / 3
                * (canvas.fills().size() + canvas.strokes().size() + canvas.outlines().size());
    for (Mark mark : canvas.marks()) {
      if (mark instanceof Mark.Text text && text.piece().run().isShaped()) {
        bytes += (long) SHAPED_BYTES * (text.piece().to() - text.piece().from());
      } else if (mark instanceof Mark.Drawing shapes) {
        bytes += (long) MARK_BYTES * shapes.drawing().items().size();
      } else if (mark instanceof Mark.Rotated rotated) {
        bytes += bytes(rotated.content());
      }
    }
    return bytes;
  }

  /** Each page's furniture with the true page count, as far as it leaves the bodies their room. */
  private List<PageFurniture> furnish(int assumedCount) {
    var furnished = new ArrayList<PageFurniture>();
    for (Paginator.Slot slot : slots) {
      PageFurniture furniture =
          assumedCount == slots.size()
              ? slot.assumed()
              : slot.template().furniture(slot.first(), slot.last(), slot.number(), slots.size());
      boolean intrudes =
          furniture.top() > slot.top() + Lengths.TOLERANCE
              || furniture.bottom() < slot.bottom() - 2 * Lengths.TOLERANCE;
      if (intrudes && slot.bottom() > slot.top()) {
        break;
      }
      furnished.add(furniture);
    }
    return furnished;
  }

  private void deliver(List<PageFurniture> furnished, int assumedCount, Consumer<Page> pages) {
    if (bodies.isEmpty()) {
      slots.clear();
      BiConsumer<Paginator.Slot, Canvas> finish =
          (slot, body) -> pages.accept(furnished.get(slot.number() - 1).around(body));
      new Paginator(document, scope, maxPages, assumedCount, finish).run();
    }
    for (int i = 0; i < bodies.size(); i++) {
      scope.resources().checkTime();
      pages.accept(furnished.get(i).around(bodies.set(i, new Canvas())));
    }
  }
}

package dev.pdfprinter.render.layout;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.layout.block.Blocks;
import dev.pdfprinter.render.layout.block.Scope;
import dev.pdfprinter.render.layout.flow.AvailableHeight;
import dev.pdfprinter.render.layout.flow.Flow;
import dev.pdfprinter.render.layout.flow.Fragment;
import dev.pdfprinter.render.layout.flow.SearchBudget;
import dev.pdfprinter.render.layout.flow.Stack;
import dev.pdfprinter.render.layout.page.Area;
import dev.pdfprinter.render.layout.page.Canvas;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.PageSetup;
import dev.pdfprinter.render.model.Section;
import dev.pdfprinter.render.style.Lengths;
import java.util.List;
import java.util.function.BiConsumer;

/** Pours the sections onto pages, once, assuming some number of pages. */
final class Paginator {
  private final Document document;
  private final Scope scope;
  private final int maxPages;
  private final int assumedCount;
  private final BiConsumer<Slot, Canvas> bodies;
  private int pages;
  private int numberOffset;
  private boolean first;

  /** Where a page's body was put, from {@code top} to {@code bottom}. */
  record Slot(
      PageTemplate template,
      boolean first,
      boolean last,
      int number,
      PageFurniture assumed,
      float top,
      float bottom) {}

  Paginator(
      Document document,
      Scope scope,
      int maxPages,
      int assumedCount,
      BiConsumer<Slot, Canvas> bodies) {
    this.document = document;
    this.scope = scope;
    this.maxPages = maxPages;
    this.assumedCount = assumedCount;
    this.bodies = bodies;
  }

  void run() {
    List<Section> sections = document.sections();
    PageTemplate template = null;
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      Scope inner = scope.enter(section, i + 1);
      if (template == null || section.page() != null) {
        PageSetup setup = requireNonNullElse(section.page(), PageSetup.DEFAULT);
        if (setup.firstNumber() != null) {
          numberOffset = setup.firstNumber() - pages - 1;
        }
        template = new PageTemplate(setup, inner, numberOffset);
        first = true;
      }
      boolean endsSetup = i == sections.size() - 1 || sections.get(i + 1).page() != null;
      turnPage();
      PageTemplate current = template;
      List<Flow> stretches =
          Blocks.section(section, inner, template.paper().bodyWidth(), () -> nextBody(current));
      for (int j = 0; j < stretches.size(); j++) {
        boolean ends = endsSetup && j == stretches.size() - 1;
        pour(stretches.get(j), template, ends);
      }
    }
  }

  private Area nextBody(PageTemplate template) {
    PageFurniture furniture = template.furniture(first, false, pages + 1, assumedCount);
    return new Area(
        template.paper().margin().left(),
        furniture.top(),
        template.paper().bodyWidth(),
        furniture.room());
  }

  private void turnPage() {
    scope.fields().turnTo(pages + 1 + numberOffset, assumedCount);
  }

  private void pour(Flow content, PageTemplate template, boolean endsSetup) {
    boolean endsWithLastPage = endsSetup && template.hasSpecialLastPage();
    for (Flow flow = content; flow != null; ) {
      scope.resources().checkTime();
      turnPage();
      if (endsWithLastPage) {
        PageFurniture last = template.furniture(first, true, pages + 1, assumedCount);
        Fragment all = flow.whole(last.room());
        if (all != null) {
          emit(template, last, true, all, true);
          return;
        }
      }
      PageFurniture furniture = template.furniture(first, false, pages + 1, assumedCount);
      Fragment fit = next(flow, furniture, template, endsWithLastPage);
      // A set-up's first page is kept for what stands around its body.
      emit(template, furniture, false, fit, first && (endsSetup || fit.rest() != null));
      flow = fit.rest() == null && endsWithLastPage ? Stack.EMPTY : fit.rest();
    }
  }

  /** What goes on a page that is not a special last one. */
  private Fragment next(
      Flow flow, PageFurniture furniture, PageTemplate template, boolean leaveRest) {
    float room = furniture.room();
    var budget = new SearchBudget(scope.resources()::checkTime);
    if (!leaveRest && first) {
      // Most documents have one page, and need not know what a second would look like.
      Fragment all = flow.fit(new AvailableHeight(room, room, false, budget));
      if (all != null && all.rest() == null) {
        return all;
      }
    }
    float fresh = first ? template.furniture(false, false, pages + 2, assumedCount).room() : room;
    var offer = new AvailableHeight(room, fresh, false, budget);
    Fragment fit = flow.fit(offer);
    if (fit == null) {
      fit = flow.fit(new AvailableHeight(room, fresh, true, budget));
    }
    if (fit == null && fresh > room) {
      return new Fragment(0, (canvas, x, y, height) -> {}, flow);
    }
    if (fit == null) {
      throw flow.place()
          .fail(
              ("it cannot be split to fit the %s that the page has for its body. Make it smaller, or"
                      + " leave more room between the margins, headers, footers and fixed blocks.")
                  .formatted(Lengths.millimetres(room)));
    }
    if (fit.rest() == null && leaveRest) {
      Fragment start = flow.fit(offer.shortOf(fit.height()));
      return start != null && start.rest() != null ? start : fit;
    }
    return fit;
  }

  /** A page on which the body shows nothing, such as space left over at the end, is left out. */
  private void emit(
      PageTemplate template,
      PageFurniture furniture,
      boolean last,
      Fragment fit,
      boolean mayBeBlank) {
    if (template.paper().roll()) {
      PageTemplate cut = template.cutOff(furniture.room() - fit.height());
      emit(cut, cut.furniture(first, last, pages + 1, assumedCount), last, fit, mayBeBlank);
      return;
    }
    var body = new Canvas();
    float top = furniture.top() + template.spaceAbove(furniture.room() - fit.height());
    fit.paint(body, template.paper().margin().left(), top);
    if (body.isBlank() && !mayBeBlank) {
      return;
    }
    if (++pages > maxPages) {
      throw new RenderException(
          Code.TOO_LARGE,
          "The document needs more than %s pages. Split it, or raise limits.pages."
              .formatted(maxPages));
    }
    bodies.accept(new Slot(template, first, last, pages, furniture, top, top + fit.height()), body);
    first = false;
  }
}

package dev.pdfprinter.render.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Content that starts on a new page. */
public final class Section extends Element {
  private final @Nullable PageSetup page;
  private final List<Element> blocks;

  Section(ParsedElement xml) {
    super(xml);
    page = xml.child("page", PageSetup.class);
    blocks = xml.children(Element.class);
  }

  @Override
  public String name() {
    return "section";
  }

  public @Nullable PageSetup page() {
    return page;
  }

  public List<Element> blocks() {
    return blocks;
  }

  /** What follows starts on a new page. */
  public static final class PageBreak extends Element {
    PageBreak(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "page-break";
    }
  }
}

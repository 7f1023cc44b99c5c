package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementRef;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Content that starts on a new page. */
public final class Section extends Element {
  @XmlElement private @Nullable PageSetup page;
  @XmlElementRef private final List<Element> blocks = new ArrayList<>();

  @Override
  public String name() {
    return "section";
  }

  public @Nullable PageSetup page() {
    return page;
  }

  public List<Element> blocks() {
    return Collections.unmodifiableList(blocks);
  }

  /** What follows starts on a new page. */
  @XmlRootElement(name = "page-break")
  public static final class PageBreak extends Element {

    @Override
    public String name() {
      return "page-break";
    }
  }
}

package dev.pdfprinter.render.input;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;

/** XML breaks its schema. The message names the element and what was expected. */
public final class Violation extends SAXException {
  private static final long serialVersionUID = 1L;

  private final String file;
  private final int line;
  private final long progress;

  /** The progress is how many elements were read before it. */
  public Violation(String explanation, Locator place, long progress) {
    super(explanation);
    this.file = Objects.requireNonNullElse(place.getSystemId(), "");
    this.line = place.getLineNumber();
    this.progress = progress;
  }

  /** For a stylesheet's result, the address of the module that wrote the element. */
  public String file() {
    return file;
  }

  public int line() {
    return line;
  }

  /** Of the complaints of several schemas, that of the one which read furthest. */
  public static Violation furthest(List<Violation> violations) {
    return Collections.max(violations, Comparator.comparingLong(it -> it.progress));
  }

  /** The failure of the job whose XML this is in. */
  public RenderException asInvalidXml() {
    return new RenderException(
        Code.INVALID_XML, "Line %d, %s".formatted(line(), getMessage()), this);
  }
}

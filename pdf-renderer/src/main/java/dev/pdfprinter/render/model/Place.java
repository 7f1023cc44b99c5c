package dev.pdfprinter.render.model;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import org.jspecify.annotations.Nullable;

/**
 * Where an element stands, for error messages: {@code section/table[2]/row[14]/cell[3]}.
 *
 * @param number its position among its parent's children of that name from 1, or 0 to leave it out
 */
public record Place(@Nullable Place parent, String name, int number) {
  /** The document, which paths leave out. */
  public static final Place ROOT = of("");

  public static Place of(String name) {
    return new Place(null, name, 0);
  }

  public Place child(String childName, int childNumber) {
    return new Place(this, childName, childNumber);
  }

  /** The failure to draw this element. The problem is followed by its remedy. */
  public RenderException fail(String problem) {
    return fail(Code.RENDER_FAILED, problem, null);
  }

  public RenderException fail(Code code, String problem, @Nullable Throwable cause) {
    return new RenderException(code, this + ": " + problem, cause);
  }

  @Override
  public String toString() {
    return (parent == null || parent.name.isEmpty() ? "" : parent + "/")
        + name
        + (number == 0 ? "" : "[" + number + "]");
  }
}

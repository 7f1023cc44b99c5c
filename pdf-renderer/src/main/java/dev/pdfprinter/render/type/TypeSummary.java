package dev.pdfprinter.render.type;

import java.util.List;
import java.util.Optional;

/**
 * A document type as a list shows it, without compiling it.
 *
 * @param origin its folder, or {@code built-in}
 * @param version empty if its descriptor cannot be read
 * @param roots the root elements that choose it, as <code>{namespace}name</code>
 * @param problem a mistake in its descriptor, or a root element that another type claims too
 */
public record TypeSummary(
    String name,
    String description,
    String origin,
    String version,
    List<String> roots,
    Optional<String> problem) {

  /** The origin of a type that comes with the program. */
  public static final String BUILT_IN = "built-in";
}

package dev.pdfprinter.render.style;

import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.NamedStyle;
import dev.pdfprinter.render.model.Place;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the styles that one document has worked out for the next. The documents of a type nearly
 * always declare the same ones. Thread-safe.
 */
public final class StyleCache {
  /** Documents that compute their properties would otherwise add styles without end. */
  private static final int MOST_STYLES = 5_000;

  private record Entry(List<@Nullable Object> declared, StyleSheet sheet, Style initial) {}

  private volatile SoftReference<@Nullable Entry> last = new SoftReference<>(null);

  /** The style of the document itself, from which all its others derive. */
  public Style of(Document document) {
    var declared = new ArrayList<@Nullable Object>();
    for (NamedStyle style : document.styles()) {
      declared.add(style.id());
      declared.add(style.properties());
    }
    Entry entry = last.get();
    if (entry == null || !entry.declared.equals(declared) || entry.sheet.uses() > MOST_STYLES) {
      var sheet = new StyleSheet(document.styles());
      entry = new Entry(declared, sheet, Style.initial(sheet));
      last = new SoftReference<>(entry);
    }
    return entry.initial.child(document, Place.of("document"));
  }
}

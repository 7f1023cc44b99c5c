package dev.pdfprinter.render.layout.page;

import dev.pdfprinter.render.style.Border;
import java.util.ArrayList;
import java.util.List;

/** What has been put on a page, in layers: fills lie under strokes, and strokes under marks. */
public record Canvas(
    List<Fill> fills, List<Stroke> strokes, List<Mark> marks, List<Bookmark> bookmarks) {
  /** A coloured rectangle. */
  public record Fill(Area area, int color) {}

  /** A straight line, whose thickness spreads to both sides. */
  public record Stroke(float x1, float y1, float x2, float y2, Border line) {}

  /** An entry of the outline. It nests under the nearest earlier entry of a lower level. */
  public record Bookmark(String title, int level, float y) {
    public Bookmark at(float newY) {
      return new Bookmark(title, level, newY);
    }
  }

  public Canvas() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  public void addAll(Canvas other) {
    fills.addAll(other.fills);
    strokes.addAll(other.strokes);
    marks.addAll(other.marks);
    bookmarks.addAll(other.bookmarks);
  }

  public boolean isBlank() {
    return fills.isEmpty()
        && strokes.isEmpty()
        && bookmarks.isEmpty()
        && marks.stream().allMatch(Tag.class::isInstance);
  }
}

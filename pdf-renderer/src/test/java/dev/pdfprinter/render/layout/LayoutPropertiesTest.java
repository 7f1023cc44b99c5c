package dev.pdfprinter.render.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.render.layout.page.Area;
import dev.pdfprinter.render.layout.page.Mark;
import dev.pdfprinter.render.layout.page.Page;
import dev.pdfprinter.render.layout.page.Tag;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class LayoutPropertiesTest {
  private static final float SLACK = 0.1f;

  @Property(tries = 300, seed = "5", shrinking = ShrinkingMode.OFF)
  void everyTextAppearsOnceInOrderInsideTheMarginsAndOverlapsNothing(@ForAll long seed) {
    var random = new RandomDocument(seed, false);
    List<Page> pages = Pages.of(random.document());

    assertThat(inReadingOrder(pages).replace(" ", "")).isEqualTo(random.text());
    pages.forEach(LayoutPropertiesTest::checkPositions);
  }

  /** The text of the structure tree, as a screen reader would walk it. */
  private static String inReadingOrder(List<Page> pages) {
    var children = new IdentityHashMap<Tag, List<Object>>();
    var roots = new ArrayList<Object>();
    for (Page page : pages) {
      for (Mark mark : page.canvas().marks()) {
        if (mark instanceof Tag tag) {
          childrenOf(tag, children, roots);
        } else if (mark instanceof Mark.Text text && text.tag() != null) {
          childrenOf(text.tag(), children, roots).add(text.piece().text());
        }
      }
    }
    return join(roots);
  }

  private static List<Object> childrenOf(
      Tag tag, Map<Tag, List<Object>> children, List<Object> roots) {
    if (tag != null && !children.containsKey(tag)) {
      children.put(tag, new ArrayList<>());
      childrenOf(tag.parent(), children, roots).add(children.get(tag));
    }
    return tag == null ? roots : children.get(tag);
  }

  private static String join(Object node) {
    return node instanceof List<?> list
        ? list.stream().map(LayoutPropertiesTest::join).collect(Collectors.joining())
        : (String) node;
  }

  private static void checkPositions(Page page) {
    var areas = new ArrayList<Area>();
    Mark.Text previous = null;
    for (Mark mark : page.canvas().marks()) {
      if (mark instanceof Mark.Text text) {
        areas.add(text.area());
        if (previous != null && text.tag() != null && previous.tag() == text.tag()) {
          assertThat(
                  text.baseline() > previous.baseline()
                      || (text.baseline() == previous.baseline() && text.x() >= previous.x()))
              .as("text runs rightwards and downwards")
              .isTrue();
        }
        previous = text;
      } else if (mark instanceof Mark.Photo photo) {
        areas.add(photo.area());
      } else if (mark instanceof Mark.Barcode code) {
        areas.add(code.area());
      }
    }
    float margin = RandomDocument.MARGIN - SLACK;
    assertThat(areas)
        .allMatch(
            area ->
                area.x() >= margin
                    && area.y() >= margin
                    && area.right() <= page.width() - margin
                    && area.bottom() <= page.height() - margin,
            "inside the margins");
    for (int i = 0; i < areas.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (areas.get(i).overlaps(areas.get(j))) {
          throw new AssertionError(areas.get(i) + " overlaps " + areas.get(j));
        }
      }
    }
  }
}

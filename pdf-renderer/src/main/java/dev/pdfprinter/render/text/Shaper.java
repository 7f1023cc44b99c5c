package dev.pdfprinter.render.text;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.model.Place;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;

/** Joins, reorders and positions glyphs with the JDK's HarfBuzz. */
final class Shaper {
  private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, false, true);
  private static final ShapedGlyph[] NO_GLYPHS = {};

  /** The JDK's glyph codes from here on stand for nothing. */
  private static final int FIRST_PLACEHOLDER = 0xfffe;

  /** Letters join across a change of style, so HarfBuzz gets this many characters around a run. */
  private static final int CONTEXT = 5;

  private final String text;
  private final Face face;
  private final boolean rightToLeft;

  private Shaper(String text, Face face, boolean rightToLeft) {
    this.text = text;
    this.face = face;
    this.rightToLeft = rightToLeft;
  }

  /** For each character of the run, the glyphs of the cluster that starts there. */
  static ShapedGlyph[][] shape(
      String paragraph, int start, int end, Face face, boolean rightToLeft, Place place) {
    int from = Math.max(0, start - CONTEXT);
    char[] window =
        paragraph.substring(from, Math.min(paragraph.length(), end + CONTEXT)).toCharArray();
    int direction =
        rightToLeft ? java.awt.Font.LAYOUT_RIGHT_TO_LEFT : java.awt.Font.LAYOUT_LEFT_TO_RIGHT;
    GlyphVector glyphs =
        face.forShaping()
            .layoutGlyphVector(FRACTIONAL, window, start - from, end - from, direction);
    return new Shaper(paragraph.substring(start, end), face, rightToLeft).clusters(glyphs, place);
  }

  private ShapedGlyph[][] clusters(GlyphVector vector, Place place) {
    int count = vector.getNumGlyphs();
    int[] ids = vector.getGlyphCodes(0, count, null);
    int[] characters = vector.getGlyphCharIndices(0, count, null);
    float[] positions = vector.getGlyphPositions(0, count + 1, null);
    var byCharacter = new TreeMap<Integer, Deque<ShapedGlyph>>();
    // The JDK gives places but no advances. Going from the right, a spacing glyph owns the width up
    // to the next one, and a mark owns none.
    float pen = positions[2 * count];
    for (int i = count - 1; i >= 0; i--) {
      int character = text.codePointAt(characters[i]);
      if (ids[i] >= FIRST_PLACEHOLDER || (ids[i] == 0 && Characters.isInvisible(character))) {
        continue;
      }
      if (ids[i] == 0) {
        throw place.fail(
            Code.MISSING_GLYPH,
            "the font %s cannot shape %s here. Choose another font for this text."
                .formatted(face.description().name(), Characters.describe(character)),
            null);
      }
      Glyph glyph = face.glyphWithId(ids[i]);
      float x = positions[2 * i];
      boolean spacing =
          glyph.advance() > 0 && Character.getType(character) != Character.NON_SPACING_MARK;
      float origin = spacing ? Math.min(x, pen) : pen;
      byCharacter
          .computeIfAbsent(characters[i], index -> new ArrayDeque<>(2))
          .addFirst(
              new ShapedGlyph(
                  glyph, "", ems(pen - origin), ems(x - origin), ems(-positions[2 * i + 1])));
      pen = origin;
    }
    var clusters = new ShapedGlyph[text.length()][];
    Arrays.fill(clusters, NO_GLYPHS);
    byCharacter.forEach(
        (index, glyphs) -> {
          int end = requireNonNullElse(byCharacter.higherKey(index), text.length());
          clusters[index] = withText(glyphs.toArray(NO_GLYPHS), spelled(index, end));
        });
    if (!rightToLeft) {
      Accents.place(text, clusters, face);
    }
    var shared = new HashMap<List<ShapedGlyph>, ShapedGlyph[]>();
    Arrays.setAll(
        clusters, i -> shared.computeIfAbsent(Arrays.asList(clusters[i]), key -> clusters[i]));
    return clusters;
  }

  /** To the precision of a PDF's widths, at which equal letters are equal and can share memory. */
  private static float ems(float thousandths) {
    return Math.round(thousandths) / 1000f;
  }

  /** The characters that copying should give. */
  private String spelled(int from, int to) {
    var spelled = new StringBuilder();
    for (int i = from; i < to; i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (!Characters.isInvisible(c) || Characters.isSpelling(c)) {
        spelled.appendCodePoint(c);
      }
    }
    return spelled.toString();
  }

  /**
   * Hands a cluster's characters to its glyphs. Readers disagree on the order of several
   * right-to-left characters in one glyph, so there each further one gets a blank glyph of its own.
   */
  private ShapedGlyph[] withText(ShapedGlyph[] glyphs, String spelled) {
    if (spelled.isEmpty()) {
      return glyphs;
    }
    if (!rightToLeft) {
      glyphs[0] = carrying(glyphs[0], spelled);
      return glyphs;
    }
    int[] characters = spelled.codePoints().toArray();
    int remaining = characters.length;
    var result = new ArrayList<ShapedGlyph>();
    for (ShapedGlyph glyph : glyphs) {
      boolean carries = glyph.advance() > 0 && remaining > 0;
      result.add(carries ? carrying(glyph, Character.toString(characters[--remaining])) : glyph);
    }
    while (remaining > 0) {
      // A doubled letter shares one glyph, or readers would take the second for overprinting.
      int end = remaining--;
      while (remaining > 0 && characters[remaining - 1] == characters[remaining]) {
        remaining--;
      }
      result.add(
          new ShapedGlyph(
              face.blank(), new String(characters, remaining, end - remaining), 0, 0, 0));
    }
    return result.toArray(NO_GLYPHS);
  }

  private static ShapedGlyph carrying(ShapedGlyph glyph, String characters) {
    return new ShapedGlyph(glyph.glyph(), characters, glyph.advance(), glyph.dx(), glyph.dy());
  }
}

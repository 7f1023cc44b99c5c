package dev.pdfprinter.render.text;

/**
 * Puts combining accents on their letters where the font does not. Many fonts, the bundled one
 * among them, have rules for only some pairs, and leave the breve of a C̆ beside its letter.
 */
final class Accents {
  private static final float CLEARANCE = 0.05f;

  /** Ink that starts this far up belongs above a letter. */
  private static final float ABOVE = 0.4f;

  private static final float ITALIC_SLANT = 0.2f;

  /** Accents that belong at a letter's side, or span two letters. */
  private static final String OFF_CENTRE =
      "\u0315\u031a\u031b\u0321\u0322\u0328\u0358\u035c\u035d\u035e\u035f\u0360\u0361\u0362";

  private final Face face;
  private ShapedGlyph letter;
  private float top;
  private float bottom;

  private Accents(Face face, ShapedGlyph letter) {
    this.face = face;
    this.letter = letter;
    top = letter.glyph().top();
    bottom = letter.glyph().bottom();
  }

  /** Corrects the clusters of a left-to-right run. */
  static void place(String text, ShapedGlyph[][] clusters, Face face) {
    stackToneMarks(text, clusters);
    Accents accents = null;
    int letterAt = 0;
    for (int i = 0; i < clusters.length; i++) {
      char c = text.charAt(i);
      if (clusters[i].length == 0) {
        continue;
      }
      ShapedGlyph glyph = clusters[i][0];
      if (glyph.advance() > 0) {
        accents = glyph.glyph().hasInk() ? new Accents(face, glyph) : null;
        letterAt = i;
      } else if (accents != null && c >= 0x300 && c <= 0x36f && OFF_CENTRE.indexOf(c) < 0) {
        clusters[i][0] = accents.add(glyph);
        clusters[letterAt][0] = accents.letter;
      }
    }
  }

  /** Some Thai and Lao fonts drop a tone mark into the vowel that it should stand on. */
  private static void stackToneMarks(String text, ShapedGlyph[][] clusters) {
    float top = 0;
    for (int i = 0; i < clusters.length; i++) {
      boolean thaiOrLao = text.charAt(i) >= 0xe00 && text.charAt(i) <= 0xeff;
      for (int j = 0; thaiOrLao && j < clusters[i].length; j++) {
        ShapedGlyph mark = clusters[i][j];
        Glyph ink = mark.glyph();
        if (mark.advance() > 0) {
          top = 0;
        } else if (mark.dy() - ink.bottom() > ABOVE) {
          boolean buried = mark.dy() + (ink.top() - ink.bottom()) / 2 < top;
          float dy = buried ? top + CLEARANCE + ink.bottom() : mark.dy();
          clusters[i][j] = new ShapedGlyph(ink, mark.text(), 0, mark.dx(), dy);
          top = dy + ink.top();
        }
      }
    }
  }

  private ShapedGlyph add(ShapedGlyph accent) {
    Glyph ink = accent.glyph();
    float dy = 0;
    boolean collides = false;
    if (-ink.bottom() > ABOVE) {
      dropDot();
      collides = accent.dy() - ink.bottom() < top;
      dy = top + CLEARANCE + ink.bottom();
    } else if (ink.top() < 0) {
      collides = accent.dy() + ink.top() > -bottom;
      dy = -bottom - CLEARANCE - ink.top();
    }
    ShapedGlyph placed = accent;
    if (collides || (accent.dx() == 0 && accent.dy() == 0)) {
      Glyph base = letter.glyph();
      float rise = dy + (ink.top() - ink.bottom() - base.top() + base.bottom()) / 2;
      float dx =
          base.middle()
              - letter.advance()
              - ink.middle()
              + (face.description().italic() ? ITALIC_SLANT * rise : 0);
      placed = new ShapedGlyph(ink, accent.text(), 0, dx, dy);
    }
    top = Math.max(top, placed.dy() + ink.top());
    bottom = Math.max(bottom, ink.bottom() - placed.dy());
    return placed;
  }

  /** An accent takes the place of the dot of an i or j. */
  private void dropDot() {
    int dotless = letter.text().equals("i") ? 'ı' : letter.text().equals("j") ? 'ȷ' : 0;
    if (dotless != 0 && face.has(dotless) && face.glyph(dotless).id() != letter.glyph().id()) {
      letter = new ShapedGlyph(face.glyph(dotless), letter.text(), letter.advance(), 0, 0);
      top = letter.glyph().top();
    }
  }
}

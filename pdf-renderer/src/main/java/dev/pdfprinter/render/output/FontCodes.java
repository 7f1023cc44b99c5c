package dev.pdfprinter.render.output;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.text.Face;
import dev.pdfprinter.render.text.Glyph;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The character codes that one document uses in one face. A code stands for a glyph together with
 * its text, so copying is right even where characters share a glyph.
 */
final class FontCodes {
  static final char FIRST_ASCII = ' ';
  static final char LAST_ASCII = '~';

  private final Face face;
  private final String resourceName;
  private final Map<Entry, Integer> codes = new LinkedHashMap<>();
  private final int[] latin1 = new int[0x100];
  private boolean usesAscii;

  /** A glyph, and what copying it gives. */
  record Entry(Glyph glyph, String text) {}

  /**
   * All that decides what is embedded. ASCII is taken whole and is its own code, so that most
   * documents of a run have equal selections. The other codes follow it in order.
   */
  record Selection(Face face, boolean ascii, List<Entry> others) {}

  FontCodes(Face face, String resourceName) {
    this.face = face;
    this.resourceName = resourceName;
  }

  String resourceName() {
    return resourceName;
  }

  /** The code of an unshaped character, or 0 if it is invisible. */
  int codeOf(int character) {
    if (character >= FIRST_ASCII && character <= LAST_ASCII) {
      usesAscii = true;
      return character;
    }
    if (character < latin1.length && latin1[character] != 0) {
      return latin1[character];
    }
    Glyph glyph = face.glyph(character);
    int code = glyph.isDrawn() ? codeOf(glyph, Character.toString(character)) : 0;
    if (character < latin1.length) {
      latin1[character] = code;
    }
    return code;
  }

  int codeOf(Glyph glyph, String text) {
    int next = LAST_ASCII + 1 + codes.size();
    int code = requireNonNullElse(codes.putIfAbsent(new Entry(glyph, text), next), next);
    if (code > Character.MAX_VALUE) {
      throw new RenderException(
          Code.TOO_LARGE,
          "The document has more different characters in the font %s than a PDF font holds. Split it."
              .formatted(face.description().name()));
    }
    return code;
  }

  Selection selection() {
    return new Selection(face, usesAscii, List.copyOf(codes.keySet()));
  }
}

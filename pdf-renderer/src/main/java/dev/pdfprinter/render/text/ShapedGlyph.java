package dev.pdfprinter.render.text;

/**
 * A glyph as shaping placed it. Lengths are in ems, and {@code dy} points up.
 *
 * @param text what copying it gives; empty if other glyphs carry its characters
 * @param advance how far it moves the pen, which need not be the glyph's own advance
 */
public record ShapedGlyph(Glyph glyph, String text, float advance, float dx, float dy) {}

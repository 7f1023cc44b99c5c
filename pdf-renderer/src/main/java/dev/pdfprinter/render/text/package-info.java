/**
 * From characters to lines: fonts and fallback, shaping, bidirectional order and line breaking.
 * Reads font files, through FontBox and the JDK's shaper, and knows nothing of pages.
 */
@NullMarked
package dev.pdfprinter.render.text;

import org.jspecify.annotations.NullMarked;

/**
 * Images and bar codes as plain data: PNG and JPEG through ImageIO, codes through ZXing. Touches no
 * file and no PDF.
 */
@NullMarked
package dev.pdfprinter.render.graphic;

import org.jspecify.annotations.NullMarked;

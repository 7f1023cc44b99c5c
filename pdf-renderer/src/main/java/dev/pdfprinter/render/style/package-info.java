/**
 * The properties of text and boxes, and how named styles and inheritance decide them. Reads the
 * model and nothing else.
 */
@NullMarked
package dev.pdfprinter.render.style;

import org.jspecify.annotations.NullMarked;

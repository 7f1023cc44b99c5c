/**
 * From elements to flows: their styles, their tags, and the widths of columns. Fonts and images are
 * handed in.
 */
@NullMarked
package dev.pdfprinter.render.layout.block;

import org.jspecify.annotations.NullMarked;

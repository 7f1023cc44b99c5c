/**
 * Content of a fixed width, and the rules by which it breaks across pages. Knows heights and
 * styles, but no elements.
 */
@NullMarked
package dev.pdfprinter.render.layout.flow;

import org.jspecify.annotations.NullMarked;

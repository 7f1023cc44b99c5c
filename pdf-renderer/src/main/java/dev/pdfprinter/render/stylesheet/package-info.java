/**
 * Compiles and runs a type's XSLT with Saxon, confined to the type's sandbox and stopped at the
 * deadline. Writes no file.
 */
@NullMarked
package dev.pdfprinter.render.stylesheet;

import org.jspecify.annotations.NullMarked;

/** Joins layout and output: a bound document and its type's files in, a PDF out. */
@NullMarked
package dev.pdfprinter.render.engine;

import org.jspecify.annotations.NullMarked;

/**
 * Pages: their paper, headers, footers and number. All of layout computes positions; it never
 * imports PDFBox or does I/O.
 */
@NullMarked
package dev.pdfprinter.render.layout;

import org.jspecify.annotations.NullMarked;

/** The program's entry point. Nothing depends on this package. */
@NullMarked
package dev.pdfprinter.app;

import org.jspecify.annotations.NullMarked;

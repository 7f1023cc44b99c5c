/** From data to PDF, beside other renderers. It touches no server. */
@NullMarked
package dev.pdfprinter.bench.render;

import org.jspecify.annotations.NullMarked;

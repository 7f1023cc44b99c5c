/** The packaged program as a process: the whole pipeline, memory and start-up. */
@NullMarked
package dev.pdfprinter.bench.program;

import org.jspecify.annotations.NullMarked;

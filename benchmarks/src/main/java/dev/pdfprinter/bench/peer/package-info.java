/** The pipelines that a team would build without PDF Printer. Each runs as a process of its own. */
@NullMarked
package dev.pdfprinter.bench.peer;

import org.jspecify.annotations.NullMarked;

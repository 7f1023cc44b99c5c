/** The queue alone, on a private PostgreSQL with durable commits. */
@NullMarked
package dev.pdfprinter.bench.queue;

import org.jspecify.annotations.NullMarked;

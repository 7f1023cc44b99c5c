/** From rows in PostgreSQL to files in a folder and mails over SMTP. */
@NullMarked
package dev.pdfprinter.bench.pipeline;

import org.jspecify.annotations.NullMarked;

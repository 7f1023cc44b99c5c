/** Writes tables, charts and profiles into the results folder. */
@NullMarked
package dev.pdfprinter.bench.report;

import org.jspecify.annotations.NullMarked;

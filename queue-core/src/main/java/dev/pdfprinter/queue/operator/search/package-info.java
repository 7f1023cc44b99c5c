/** Finds jobs for an operator: filters, a job's detail, and errors grouped by cause. Only reads. */
@NullMarked
package dev.pdfprinter.queue.operator.search;

import org.jspecify.annotations.NullMarked;

/**
 * What an operator does to jobs, and bounces. Every change follows the moves of {@code JobStatus},
 * leaves running jobs alone, and writes its history in the same transaction.
 */
@NullMarked
package dev.pdfprinter.queue.operator.change;

import org.jspecify.annotations.NullMarked;

/** The state of the whole queue: counts, rates, workers, outages and batches. Only reads. */
@NullMarked
package dev.pdfprinter.queue.operator.overview;

import org.jspecify.annotations.NullMarked;

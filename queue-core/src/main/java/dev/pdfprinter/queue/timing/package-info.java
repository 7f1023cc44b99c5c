/** Background threads and their waits. Knows nothing of jobs. */
@NullMarked
package dev.pdfprinter.queue.timing;

import org.jspecify.annotations.NullMarked;
